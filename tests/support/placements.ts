import { acceptOffer } from "~/features/hiring/accept-offer.server";
import { agree } from "~/features/placements/arranging/agree.server";
import { consent, vouch } from "~/features/placements/arranging/consent.server";
import { setTerms } from "~/features/placements/arranging/set-terms.server";
import { loadPlacement } from "~/features/placements/load-placement.server";
import { addDaysTo, londonDay } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { createAccount, createApplication, createEmployer, createJob } from "./factories";
import { mailTo } from "./mailbox";

export const inDays = (days: number) => addDaysTo(londonDay(new Date()), days);

/** What an employer types, for a week that starts in ten days. */
export const termsFields = (changes = {}) => ({
  startsOn: inDays(10),
  endsOn: inDays(14),
  hoursFrom: "09:00",
  hoursTo: "15:30",
  meetingPlace: "The blue gate",
  bring: "Lunch",
  insurer: "Example Mutual",
  policyNumber: "EL-1",
  insuredUntil: inDays(100),
  risks: "Saws, which only we use.",
  supervisor: "Erin, the foreman",
  ...changes,
});

export const care = {
  emergencyName: "Gran Zebedee",
  emergencyPhone: "07700 900321",
  needs: "Allergic to quinces",
  isParent: true,
};

const steps = ["offered", "accepted", "agreed", "confirmed"] as const;

/**
 * A school-age pupil's work experience, taken as far as `upTo` by the people themselves.
 * At "agreed", only the parent and the teacher are still to answer.
 */
export async function arrangePlacement(upTo: (typeof steps)[number], given = {}) {
  const reaches = (step) => steps.indexOf(step) <= steps.indexOf(upTo);
  const now = new Date();
  const employer = given.employer ?? (await createEmployer());
  const job =
    given.job ??
    (await createJob({
      companyId: employer.company.id,
      title: "Taster Week",
      jobType: "Work experience",
      youngestAgeBand: "school",
      places: 1,
    }));
  const pupil =
    given.samePupil ??
    (await createAccount({ firstName: "Pip", ageBand: "school", ...given.pupil }));
  const parent = await createAccount({ firstName: "Pat", ...given.parent });
  const teacher = given.teacher ?? (await createAccount({ firstName: "Tess" }));
  const { id } = await createApplication({
    ...(given.byEnquiry
      ? { jobId: null, companyId: employer.company.id, enquiryKind: "placement" }
      : { jobId: job.id }),
    applicantId: pupil.id,
    ageBand: pupil.ageBand,
    status: "offered",
    guardianEmail: given.guardianEmail ?? teacher.email,
    teacherEmail: teacher.email,
  });

  if (reaches("accepted")) await acceptOffer(pupil, id, { parentEmail: parent.email }, now);
  if (reaches("agreed")) {
    await setTerms(employer, id, { ...termsFields(given.terms), days: [] }, now);
    await agree(pupil, id, 1, now);
  }
  if (reaches("confirmed")) {
    await consent(
      parent,
      id,
      { ...care, emergencyPhone: "07700900321", ...given.care, revision: 1 },
      now,
    );
    await agree(teacher, id, 1, now);
    const { vouching, consent: theirs } = await loadPlacement(id, now);
    if (vouching) await vouch({ teacher, employer }[vouching.by], id, theirs.id, now);
  }
  return { id, path: `/placements/${id}`, employer, job, pupil, parent, teacher };
}

export const stateOf = async (id: string) => (await loadPlacement(id, new Date())).state;

/** The text of each email that somebody has had with such a subject. */
export async function mailAbout({ email }: { email: string }, about: RegExp) {
  await finishBackgroundWork();
  return (await mailTo(email))
    .filter(({ subject }) => about.test(subject))
    .map(({ text }) => text.replace(/\s+/g, " "));
}
