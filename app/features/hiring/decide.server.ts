import { fullName, type Member } from "~/features/accounts/account";
import { sentTo } from "~/features/applications/access.server";
import {
  decisions,
  nounFor,
  phraseFor,
  standardMessages,
  statusLabels,
  type Decision,
} from "~/features/applications/application";
import { nameForCompany } from "~/features/applications/company-view";
import { listBookedInterviews } from "~/features/applications/deciding/booked-interviews.server";
import type { DecisionPlan } from "~/features/applications/deciding/decision-forms";
import { findPause, findPauses } from "~/features/applications/guardians/check-guardian.server";
import { pauseMessage } from "~/features/applications/guardians/guardian";
import {
  cancellationNote,
  endInterview,
  interviewEvent,
} from "~/features/applications/messages/calendar.server";
import { addDecisionMessage } from "~/features/applications/messages/messages.server";
import {
  lockApplication,
  moveApplication,
  noteFirstAnswer,
} from "~/features/applications/move-application.server";
import { partiesFields, tellApplicant, type Parties } from "~/features/applications/tell.server";
import { endPlacement } from "~/features/placements/end-placement.server";
import { followApplication } from "~/features/placements/from-application.server";
import { formatDateTime } from "~/lib/dates";
import { Conflict, NotFound } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { obstacleTo } from "./obstacles.server";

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

interface Choice {
  status: Decision;
  message?: string;
  /** The ids of the offers that the employer was shown, and so means to take back. */
  offers?: string;
  /** What becomes of an interview that is booked. Turning somebody down always cancels it. */
  interview?: "stands" | "cancelled";
}

export interface Outcome {
  changed: number;
  /** The ids of those that it could not apply to. */
  leftOut: string[];
}

const nameOf = ({ applicant }: Parties): string => fullName(nameForCompany(applicant));

function takesBackOffer({ status: from }: Parties, to: Decision): boolean {
  return from === "offered" && to !== "hired";
}

/** What `decide` would do. Null if the status is not one that an employer can choose. */
export async function planDecision(
  member: Member,
  ids: string[],
  wanted: string | null,
  now: Date,
): Promise<DecisionPlan | null> {
  const status = decisions.find((decision) => decision === wanted);
  if (!status) return null;
  const movable: Parties[] = [];
  const leftOut: DecisionPlan["leftOut"] = [];
  for (const application of await findChosen(member, ids)) {
    const reason = await obstacleTo(status, application.id, now);
    if (reason) leftOut.push({ id: application.id, name: nameOf(application), reason });
    else movable.push(application);
  }
  const among = { id: { in: movable.map(({ id }) => id) } };
  const pauses = await findPauses(among);
  return {
    status,
    names: movable.map(nameOf),
    leftOut,
    offers: movable
      .filter((application) => takesBackOffer(application, status))
      .map((application) => ({ id: application.id, name: nameOf(application) })),
    paused: movable.filter(({ id }) => pauses.has(id)).map(nameOf),
    interviews: status === "interview" ? [] : await listBookedInterviews(member, among, now),
  };
}

async function obstacleToChoice(
  application: Parties,
  { status, message, meant }: { status: Decision; message: string; meant: string[] },
  now: Date,
): Promise<string | null> {
  const { id } = application;
  const obstacle = await obstacleTo(status, id, now);
  if (obstacle) return obstacle;
  if (takesBackOffer(application, status) && !meant.includes(id))
    return "They have been made an offer since you opened this page.";
  const pause = message === standardMessages[status] ? null : await findPause(id);
  return pause && pauseMessage(pause, "company");
}

/** Changes each application that can change, and tells its applicant. The rest are left out. */
export function decide(
  member: Member,
  ids: string[],
  { status, message = standardMessages[status], offers, interview }: Choice,
  now: Date,
): Promise<Outcome> {
  return transaction(async () => {
    const chosen = await findChosen(member, ids);
    if (chosen.length === 0) throw new NotFound();

    const obstacles = new Map<string, string>();
    const meant = offers?.split(" ") ?? (ids.length === 1 ? ids : []);
    for (const { id } of chosen) {
      const application = await lockApplication(id, sentTo(member));
      const obstacle = await obstacleToChoice(application, { status, message, meant }, now);
      if (obstacle) {
        obstacles.set(id, chosen.length > 1 ? `${nameOf(application)}: ${obstacle}` : obstacle);
        continue;
      }
      await moveApplication(member.id, id, status, now);
      if (status !== "reviewing") await noteFirstAnswer(id, now);
      await addDecisionMessage(member, id, message, now);
      await announce(application, { status, message, interview }, now);
      await followApplication(id, status);
      if (status === "unsuccessful")
        await endPlacement(
          member.id,
          id,
          `${application.company.name} has taken back its offer.`,
          now,
        );
    }

    const changed = chosen.length - obstacles.size;
    if (changed === 0)
      throw new Conflict(`Nothing was changed. ${[...obstacles.values()].join(" ")}`);
    return { changed, leftOut: [...obstacles.keys()] };
  });
}

async function announce(
  application: Parties,
  { status, message, interview }: Choice,
  now: Date,
): Promise<void> {
  const cancels = status === "unsuccessful" || interview === "cancelled";
  const event = cancels ? await endInterview(application, "cancelled", now) : undefined;
  const standing = await interviewEvent(application, now);
  await tellApplicant(application, {
    kind: "application-status",
    subject: `An update on your ${phraseFor(application)}`,
    paragraphs: [
      ...cancellationNote(event),
      ...(standing ? [`The interview on ${formatDateTime(standing.start)} is going ahead.`] : []),
      `${application.company.name} has marked your ${nounFor(application)} as ${statusLabels[status].toLowerCase()}, and says:`,
    ],
    quote: message,
    event,
    // Nobody misses the answer to what they sent through having turned other emails off.
    essential: event !== undefined || (status !== "reviewing" && status !== "shortlisted"),
  });
}
