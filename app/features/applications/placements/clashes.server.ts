import { db, lockByName } from "~/platform/db.server";
import { findPlacements, type Placement } from "./load-placement.server";
import { shareADay, type Dates } from "./terms";

/** Whatever gives one pupil's placements their days takes turns. It comes before any row's lock. */
export async function lockPupilsDays(applicationId: string): Promise<void> {
  const application = await db().application.findUnique({
    where: { id: applicationId },
    select: { applicantId: true },
  });
  if (application) await lockByName(`placement-days:${application.applicantId}`);
}

/** Another placement that the pupil has accepted, and that is on one of these days. */
export async function findClash(
  { id, applicant }: Placement,
  wanted: Dates,
  now: Date,
): Promise<Placement | undefined> {
  const others = await findPlacements(
    {
      where: {
        applicantId: applicant.id,
        id: { not: id },
        placement: { state: { in: ["arranging", "confirmed", "completed"] } },
      },
    },
    now,
  );
  return others.find(({ dates, proposal }) =>
    [dates, proposal?.terms].some((held) => held && shareADay(wanted, held)),
  );
}
