import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { workingHours } from "~/features/jobs/advert";
import { nameOnAgreement } from "~/features/placements/placement";
import { termsSchema } from "~/features/placements/stored-terms";
import { onRoll } from "~/features/schools/roll.server";
import { formatPhone } from "~/lib/text/phone";
import { db, type Prisma } from "~/platform/db.server";
import type { CsvRow } from "~/platform/formats/csv.server";
import { readRoll, type BoardPlacement, type BoardPupil } from "./read-board.server";
import { stages } from "./stages";
import { workplaceOf } from "./workplace";

const include = {
  company: { select: { address: true, town: true, postcode: true, phone: true } },
  agreements: {
    where: { lapsed: false, proposed: false },
    orderBy: { createdAt: "desc" },
    omit: { terms: true },
    include: { account: { select: { firstName: true, lastName: true } } },
  },
} satisfies Prisma.PlacementInclude;

type Details = Prisma.PlacementGetPayload<{ include: typeof include }>;

function cellsOf(
  pupil?: BoardPupil,
  placement?: BoardPlacement,
  details?: Details,
): Record<string, CsvRow[number]> {
  const terms = termsSchema.nullable().parse(details?.terms ?? null);
  const workplace = workplaceOf(terms, details?.company ?? null);
  const hostsAgain = details?.hostsAgain;
  const [consent, approval] = ["parent", "teacher"].map((who) =>
    details?.agreements.find(({ party }) => party === who),
  );
  return {
    "Pupil ID": pupil?.schoolRef,
    "First name": pupil?.firstName,
    "Last name": pupil?.lastName,
    Year: pupil?.year,
    "Tutor group": pupil?.tutorGroup,
    Stage: stages[placement?.stage ?? "none"].label,
    "Next step": placement?.next?.words,
    Employer: placement?.host,
    "Found by": details && (details.foundByFamily ? "The family" : "This site"),
    "First day": placement?.startsOn,
    "Last day": placement?.endsOn,
    Hours: terms && workingHours(terms),
    Contact: details?.hostContact,
    "Contact's email": details?.hostEmail,
    Phone: workplace.phone && formatPhone(workplace.phone),
    Address: workplace.address,
    Town: workplace.town,
    Postcode: workplace.postcode,
    "Where to meet": terms?.meetingPlace,
    Supervisor: terms?.supervisor,
    Insurer: terms?.insurer,
    "Policy number": terms?.policyNumber,
    "Insured until": terms?.insuredUntil,
    "Main risks": terms?.risks,
    "Parent's email": details?.parentEmail,
    "Consent by": consent && nameOnAgreement(consent),
    "Consent given": consent && (consent.onPaper ? "On paper" : "Online"),
    "Consent recorded": consent?.createdAt,
    "Approved by": approval && nameOnAgreement(approval),
    "Approved on": approval?.createdAt,
    "Did not arrive on": placement?.absences.join("; "),
    "Days attended": details?.daysAttended,
    "Employer's reference": details?.reference,
    "What the pupil learned": details?.reflection,
    "Would host again": typeof hostsAgain === "boolean" ? (hostsAgain ? "Yes" : "No") : null,
  };
}

/** A row for each placement of everybody on the roll, and one for each pupil who has no place. */
export async function exportBoard({ id, schoolId }: Staff, now: Date): Promise<CsvRow[]> {
  await recordActivity(id, "school.placements_exported", schoolId);
  const { pupils } = await readRoll(schoolId, now);
  const stored = await db().placement.findMany({ where: { roll: onRoll(schoolId) }, include });
  const details = new Map(stored.map((placement) => [placement.id, placement]));
  const rows = pupils.flatMap((pupil) => [
    ...pupil.all.map((placement) => cellsOf(pupil, placement, details.get(placement.id))),
    ...(pupil.stage === "none" ? [cellsOf(pupil)] : []),
  ]);
  return [Object.keys(cellsOf()), ...rows.map((cells) => Object.values(cells))];
}
