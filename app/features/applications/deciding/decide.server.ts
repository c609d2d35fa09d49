import { fullName, type Member } from "~/features/accounts/account";
import { NotFound, Refusal } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { sentTo } from "../access.server";
import {
  canMove,
  decisions,
  nounFor,
  phraseFor,
  standardMessages,
  statusLabels,
  type Decision,
} from "../application";
import { nameForCompany } from "../company-view";
import { refuseIfPaused } from "../guardians/check-guardian.server";
import { cancellationNote, endInterview } from "../messages/calendar.server";
import { lockApplication, moveApplication, noteFirstAnswer } from "../move-application.server";
import { endPlacement, refuseIfOver, resetPlacement } from "../placements/move-placement.server";
import { partiesFields, tellApplicant, type Parties } from "../tell.server";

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
  /** Those among them who would lose an offer. */
  offers: { id: string; name: string }[];
}

interface Choice {
  status: Decision;
  message?: string;
  /** The ids of the offers that the employer was shown, and so means to take back. */
  offers?: string;
}

function takesBackOffer({ status: from }: Parties, to: Decision): boolean {
  return from === "offered" && to !== "hired";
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
  const names = movable.map(({ applicant }) => fullName(nameForCompany(applicant)));
  const offers = movable
    .filter((application) => takesBackOffer(application, status))
    .map(({ id, applicant }) => ({ id, name: fullName(nameForCompany(applicant)) }));
  return { status, names, offers, unchanged: chosen.length - movable.length };
}

/** Changes each application that can change, tells its applicant, and says how many did. */
export function decide(
  member: Member,
  ids: string[],
  { status, message = standardMessages[status], offers }: Choice,
  now: Date,
): Promise<number> {
  return transaction(async () => {
    const chosen = await findChosen(member, ids);
    if (chosen.length === 0) throw new NotFound();

    let changed = 0;
    const meant = offers?.split(" ") ?? (ids.length === 1 ? ids : []);
    for (const { id } of chosen) {
      const application = await lockApplication(id, sentTo(member));
      if (takesBackOffer(application, status) && !meant.includes(id)) continue;
      if (!(await moveApplication(member.id, id, status, now))) continue;
      changed += 1;
      if (message !== standardMessages[status]) await refuseIfPaused(id, "company");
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
      await announce(application, status, message, now);
      if (status === "unsuccessful") {
        await refuseIfOver(id, now);
        await endPlacement(
          member.id,
          id,
          `${application.company.name} has taken back its offer.`,
          now,
        );
      } else if (application.status !== "offered") await resetPlacement(member.id, id, now);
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

async function announce(
  application: Parties,
  status: Decision,
  message: string,
  now: Date,
): Promise<void> {
  const event =
    status === "unsuccessful" ? await endInterview(application, "cancelled", now) : undefined;
  const news = {
    kind: "application-status",
    subject: `An update on your ${phraseFor(application)}`,
    paragraphs: [
      ...cancellationNote(event),
      `${application.company.name} has marked your ${nounFor(application)} as ${statusLabels[status].toLowerCase()}, and says:`,
    ],
    quote: message,
    event,
  };
  // Nobody misses the answer to what they sent through having turned other emails off.
  await tellApplicant(application, news, {
    essential: status !== "reviewing" && status !== "shortlisted",
  });
}
