import type { Terms } from "~/features/placements/stored-terms";
import { addDaysTo, dateToDay } from "~/lib/dates";
import { daysBefore } from "./fields";
import { accountId, accountRow, demoPeople, dramaPhone, emailOf } from "./people";
import { idFor } from "./random";
import type { Rows } from "./rows";

const jobTitle = "Work Experience Week in the Workshop";

/** One has a confirmed place, and the other waits for the demo's parent and teacher. */
const twins = [
  { name: "Tamsin Fairleigh", agreed: ["pupil", "parent", "teacher"] },
  { name: "Kit Fairleigh", agreed: ["pupil"] },
] as const;
const unplaced = ["Noor Example", "Rowan Sample"];

type PlacementRows = Required<Pick<Rows, "accounts" | "applications" | "statusChanges">> & {
  workExperience: Required<Pick<Rows, "declarations" | "placements" | "agreements" | "careNotes">>;
  /** Those with an account, whom the demo's school has on its roll. */
  pupils: string[];
  week: { startsOn: string; endsOn: string };
};

export function demoPlacements(jobs: Rows["jobs"], now: Date): PlacementRows {
  const job = jobs.find(({ title }) => title === jobTitle);
  if (!job?.startsOn || !job.endsOn) throw new Error(`No demo placement is called ${jobTitle}`);
  const { id: jobId, companyId, startsOn, endsOn } = job;
  const { parent, teacher, employer } = demoPeople;
  const at = daysBefore(now, 0.1);
  const pupils = [...twins.map(({ name }) => name), ...unplaced];
  const applied = twins.map((twin) => ({
    ...twin,
    applicationId: idFor("application", `${twin.name} ${jobTitle}`),
  }));
  const declaration = {
    insurer: "Example Mutual",
    policyNumber: "DEMO-0001",
    insuredUntil: addDaysTo(dateToDay(endsOn), 200),
    risks:
      "Noise, sparks and moving machinery. Pupils keep to the marked walkways, wear the kit that we lend them, and are never alone in the workshop.",
    supervisor: `${employer}, managing director`,
  };
  const terms: Terms = {
    ...declaration,
    startsOn: dateToDay(startsOn),
    endsOn: dateToDay(endsOn),
    hoursFrom: "09:00",
    hoursTo: "15:30",
    days: [],
    meetingPlace: "Reception, by the main gate",
    bring: "Strong shoes, and a band for long hair",
  };

  return {
    pupils,
    week: { startsOn: terms.startsOn, endsOn: terms.endsOn },
    accounts: [
      ...[parent, teacher].map((name) => accountRow(name, "personal", "adult", daysBefore(now, 9))),
      ...pupils.map((name) => accountRow(name, "personal", "school", daysBefore(now, 7))),
    ],
    applications: applied.map(({ name, applicationId }) => ({
      ...{ id: applicationId, companyId, jobId, applicantId: accountId(name) },
      ...{ privacyAcceptedAt: at, appliedAt: at, answeredAt: at, updatedAt: at },
      status: "offered",
      offerAnswer: "accepted",
      ageBand: "school",
      coverLetter: "I would like to see how a bridge is made.",
      guardianEmail: emailOf(parent),
      teacherEmail: emailOf(teacher),
    })),
    statusChanges: applied.flatMap(({ name, applicationId }) => [
      { applicationId, status: "pending", actorId: accountId(name), createdAt: at },
      {
        applicationId,
        status: "offered",
        actorId: accountId(employer),
        createdAt: daysBefore(now, 0.05),
      },
    ]),
    workExperience: {
      declarations: [{ companyId, ...declaration }],
      placements: applied.map(({ name, applicationId, agreed }) => ({
        ...{
          id: applicationId,
          applicationId,
          pupilId: accountId(name),
          rollId: idFor("pupil", name),
          companyId,
          jobId,
          terms,
          startsOn,
          endsOn,
        },
        state: agreed.length > 1 ? "confirmed" : "arranging",
        parentEmail: emailOf(parent),
        teacherEmail: emailOf(teacher),
        revision: 1,
      })),
      agreements: applied.flatMap(({ name, applicationId, agreed }) =>
        agreed.map((party) => {
          const person = { pupil: name, parent, teacher }[party];
          return {
            placementId: applicationId,
            party,
            terms,
            accountId: accountId(person),
            email: emailOf(person),
          };
        }),
      ),
      careNotes: applied
        .filter(({ agreed }) => agreed.length > 1)
        .map(({ applicationId }) => ({
          placementId: applicationId,
          authorId: accountId(parent),
          emergencyName: parent,
          emergencyPhone: dramaPhone("mobile", 300),
          needs: "Carries an inhaler.",
        })),
    },
  };
}
