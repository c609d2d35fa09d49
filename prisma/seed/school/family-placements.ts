import type { Terms } from "~/features/placements/stored-terms";
import type { PlacementState } from "~/generated/prisma/enums";
import { addDaysTo, dayToDate, londonDay } from "~/lib/dates";
import type { Prisma } from "~/platform/db.server";
import { daysBefore } from "../fields";
import { accountId, demoPeople, dramaPhone, emailOf } from "../people";
import { idFor, inTurn } from "../random";
import type { Rows } from "../rows";
import { colleague, hosts } from "./content";

export type SeedPupil = Prisma.PupilCreateManyInput & { id: string };
export type Week = Pick<Terms, "startsOn" | "endsOn">;
export type FamilyRows = Required<
  Pick<Rows, "accounts" | "placements" | "agreements" | "careNotes">
>;

const answers = ["nobody", "host", "parent", "school"] as const;

interface Plan {
  count: number;
  state: PlacementState;
  lastToAnswer: (typeof answers)[number];
  /** For those who go out ahead of their year's week. */
  startedDaysAgo?: number;
}

const plans: Plan[] = [
  { count: 9, state: "arranging", lastToAnswer: "nobody" },
  { count: 7, state: "arranging", lastToAnswer: "host" },
  { count: 4, state: "arranging", lastToAnswer: "parent" },
  { count: 28, state: "confirmed", lastToAnswer: "school" },
  { count: 3, state: "confirmed", lastToAnswer: "school", startedDaysAgo: 1 },
  { count: 1, state: "confirmed", lastToAnswer: "school", startedDaysAgo: 8 },
  { count: 5, state: "completed", lastToAnswer: "school", startedDaysAgo: 22 },
  { count: 2, state: "cancelled", lastToAnswer: "host" },
];

function rowsFor(pupil: SeedPupil, plan: Plan, index: number, week: Week, now: Date): FamilyRows {
  const { state, lastToAnswer, startedDaysAgo } = plan;
  const hasAnswered = (who: Plan["lastToAnswer"]): boolean =>
    answers.indexOf(who) <= answers.indexOf(lastToAnswer);
  const id = idFor("placement", pupil.id);
  const hostIndex = index % hosts.length;
  const [hostName, address, town, postcode, risks] = inTurn(hosts, index);
  const hostContact = `${inTurn(["Bryn", "Carys", "Dev", "Esme"], hostIndex)} Sample`;
  const startsOn = startedDaysAgo ? addDaysTo(londonDay(now), -startedDaysAgo) : week.startsOn;
  const endsOn = addDaysTo(startsOn, 4);
  const terms: Terms = {
    ...{ startsOn, endsOn, hoursFrom: "09:00", hoursTo: "16:00", days: [] },
    ...{ address, town, postcode, phone: dramaPhone("landline", 700 + hostIndex) },
    ...{ meetingPlace: "The front door", bring: "A packed lunch", supervisor: hostContact },
    ...{ insurer: "Example Mutual", policyNumber: `DEMO-1${hostIndex}0` },
    insuredUntil: addDaysTo(endsOn, 200),
    risks: `${risks}. The pupil is shown round first, and is always with a member of staff.`,
  };
  const createdAt = daysBefore(now, (startedDaysAgo ?? 0) + 2);
  const firstName = inTurn(["Sam", "Jo", "Chris", "Nic", "Ash"], index);
  const name = `${firstName} ${pupil.lastName}`;
  const parent = { id: idFor("parent", pupil.id), email: pupil.parentEmail ?? "" };
  const approver = inTurn([demoPeople.teacher, colleague], index);
  const staff = { accountId: accountId(approver), email: emailOf(approver) };
  const agreement = { placementId: id, terms, createdAt };

  const rows: FamilyRows = { accounts: [], placements: [], agreements: [], careNotes: [] };
  rows.placements.push({
    ...{ id, rollId: pupil.id, foundByFamily: true, state, parentEmail: parent.email },
    ...{ hostName, hostContact, hostEmail: emailOf(hostName) },
    ...{ startsOn: dayToDate(startsOn), endsOn: dayToDate(endsOn) },
    ...(hasAnswered("host") && { terms, revision: 1 }),
    ...(state === "cancelled" && { cancelReason: "The supervisor is away that week." }),
    ...(state === "completed" && {
      daysAttended: 5,
      reference: `${pupil.firstName} was on time every day, asked good questions and was kind to our customers.`,
      reflection:
        "I learned to ask when I am not sure, and that the day goes fast when it is busy.",
      hostsAgain: true,
    }),
  });
  if (!hasAnswered("parent")) return rows;

  rows.accounts.push({
    ...{ ...parent, firstName, lastName: pupil.lastName, createdAt },
    ...{ accountType: "personal", ageBand: "adult" },
  });
  rows.agreements.push({
    ...{ ...agreement, party: "parent", name, accountId: parent.id, email: parent.email },
    vouchedBy: hasAnswered("school") ? "teacher" : null,
  });
  if (hasAnswered("school")) rows.agreements.push({ ...agreement, ...staff, party: "teacher" });
  if (state !== "completed") {
    rows.careNotes.push({
      ...{ placementId: id, authorId: parent.id, emergencyName: name },
      emergencyPhone: dramaPhone("mobile", 700 + index),
    });
  }
  return rows;
}

/** The first of these pupils get one each, at every stage between them. The rest have no place. */
export function familyPlacements(pupils: SeedPupil[], week: Week, now: Date): FamilyRows {
  const each = plans
    .flatMap((plan) => Array<Plan>(plan.count).fill(plan))
    .map((plan, index) => rowsFor(inTurn(pupils, index), plan, index, week, now));
  return {
    accounts: each.flatMap((rows) => rows.accounts),
    placements: each.flatMap((rows) => rows.placements),
    agreements: each.flatMap((rows) => rows.agreements),
    careNotes: each.flatMap((rows) => rows.careNotes),
  };
}
