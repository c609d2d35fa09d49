import { fullName, type Member } from "~/features/accounts/account";
import { NotFound, Refusal } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { sentTo } from "./access.server";
import {
  canMove,
  type Decision,
  decisions,
  nounFor,
  phraseFor,
  standardMessages,
  statusLabels,
} from "./application";
import { moveApplication, noteFirstAnswer } from "./move-application.server";
import { type Parties, partiesFields, tellApplicant } from "./tell.server";

/** More than a page's worth, which is all that the list lets anybody tick. */
const mostAtOnce = 100;

function findChosen(member: Member, ids: string[]): Promise<Parties[]> {
  return db().application.findMany({
    where: { id: { in: ids.slice(0, mostAtOnce) }, ...sentTo(member) },
    // A fixed order, so that two bulk changes cannot deadlock.
    orderBy: { id: "asc" },
    select: partiesFields,
  });
}

export interface DecisionPlan {
  status: Decision;
  /** Who would be told. */
  names: string[];
  unchanged: number;
}

/** What `decide` would do. Null if the status is not one that an employer can choose. */
export async function planDecision(
  member: Member,
  ids: string[],
  wanted: string | null,
): Promise<DecisionPlan | null> {
  const status = decisions.find((decision) => decision === wanted);
  if (!status) return null;
  const chosen = await findChosen(member, ids);
  const movable = chosen.filter((application) => canMove(application.status, status));
  const names = movable.map(({ applicant }) => fullName(applicant));
  return { status, names, unchanged: chosen.length - movable.length };
}

/** Changes each application that can change, tells its applicant, and says how many did. */
export function decide(
  member: Member,
  ids: string[],
  { status, message = standardMessages[status] }: { status: Decision; message?: string },
  now: Date,
): Promise<number> {
  return transaction(async () => {
    const chosen = await findChosen(member, ids);
    if (chosen.length === 0) throw new NotFound();

    let changed = 0;
    for (const application of chosen) {
      const { id, company } = application;
      if (!(await moveApplication(member.id, id, status, now))) continue;
      changed += 1;
      if (status !== "reviewing") await noteFirstAnswer(id, now);
      await db().message.createMany({
        data: {
          applicationId: id,
          authorId: member.id,
          fromEmployer: true,
          body: message,
          createdAt: now,
        },
      });
      await tellApplicant(application, {
        kind: "application-status",
        subject: `An update on your ${phraseFor(application)}`,
        paragraphs: [
          `${company.name} has marked your ${nounFor(application)} as ${statusLabels[status].toLowerCase()}, and says:`,
        ],
        quote: message,
      });
    }

    if (changed === 0) {
      throw new Refusal(
        `Nothing was changed, because “${statusLabels[status]}” cannot follow the current status. It may have changed since you opened this page.`,
        { status: 409 },
      );
    }
    return changed;
  });
}
