import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { findSuspended } from "../guardians/check-guardian.server";
import { isAmong } from "../guardians/guardian";
import { countAddressChange } from "../guardians/name-guardian.server";
import {
  lockPlacement,
  objectionToAdult,
  refuseUnless,
  type Placement,
} from "./load-placement.server";
import { lapseAgreements, settle } from "./move-placement.server";
import { canNameAdults, hasBegun, isAccepted } from "./placement";
import type { AdultsInput } from "./placement-forms";
import {
  askForNextSteps,
  calendarEntry,
  mailAdult,
  tellNamedTeacher,
} from "./tell-everyone.server";

/** A parent's consent is needed at school age, optional for other under-18s, and not asked of adults. */
export async function checkParent(
  placement: Placement,
  email: string | null,
  teacherEmail: string | null,
): Promise<string | null> {
  if (placement.ageBand === "adult" || (!email && placement.ageBand === "young")) return null;
  const problem = email
    ? objectionToAdult(
        { ...placement, suspended: await findSuspended([email]) },
        "parent",
        email,
        teacherEmail,
      )
    : "Enter the email address of a parent or carer.";
  if (problem) throw new UserError(problem, { field: "parentEmail" });
  return email;
}

/** What the form for accepting starts with: a parent whom the pupil has named before. */
export async function suggestParent(placement: Placement): Promise<string | null> {
  const { applicant, addresses, guardianEmail, ageBand } = placement;
  if (ageBand === "adult") return null;
  const earlier = await db().placement.findFirst({
    where: { application: { applicantId: applicant.id }, parentEmail: { not: null } },
    orderBy: { application: { appliedAt: "desc" } },
    select: { parentEmail: true },
  });
  const known = [addresses.parent, guardianEmail, earlier?.parentEmail];
  return known.find((email) => email && !objectionToAdult(placement, "parent", email)) ?? null;
}

/** A pupil must not be able to drop a parent or teacher without their knowing. */
export async function dismiss(
  before: Placement,
  party: "parent" | "teacher",
  why = `${before.names.fullName} has taken your address off it.`,
): Promise<void> {
  const { id, terms, company, addresses } = before;
  await lapseAgreements(id, party);
  if (party === "parent") await db().careNote.deleteMany({ where: { applicationId: id } });
  // A new address for the parent needs vouching for afresh, and a teacher's word goes with them.
  await db().agreement.updateMany({
    where: { applicationId: id, ...(party === "teacher" && { vouchedBy: party }) },
    data: { vouchedBy: null },
  });
  const email = addresses[party];
  if (!email || isAmong(email, before.suspended)) return;
  await mailAdult(email, before, party, {
    subject: `You are no longer named for work experience at ${company.name}`,
    paragraphs: [`${why} Any agreement that you gave no longer counts.`],
    action: { label: "Tell us if something worries you", path: "/contact" },
    event:
      terms && before.stage === "confirmed" ? await calendarEntry(before, terms, true) : undefined,
  });
}

/** The company, if checking the consent has just fallen to it. */
export function newVoucher(before: Placement, after: Placement): "employer"[] {
  const isTheirs = ({ vouching, consent }: Placement): boolean =>
    vouching?.by === "employer" && consent !== null;
  return isTheirs(after) && !isTheirs(before) ? ["employer"] : [];
}

/** Adds, mends or removes the addresses. A parent is named only from when the offer is accepted. */
export function nameAdults(actor: Actor, id: string, input: AdultsInput, now: Date): Promise<void> {
  return transaction(async () => {
    const before = await lockPlacement(actor, id, ["pupil"], now);
    if (hasBegun(before.stage, before.terms, londonDay(now))) {
      throw new UserError(
        "This placement has begun, so the adults who agreed to it stay on it. If their address changes, they can change it in their own account.",
        { status: 409 },
      );
    }
    refuseUnless(canNameAdults(before.stage, before.terms, londonDay(now)), before);
    const teacher = input.teacherEmail;
    const isChanged = (party: "parent" | "teacher", email: string | null): boolean =>
      email !== before.addresses[party];
    const problem =
      teacher &&
      isChanged("teacher", teacher) &&
      objectionToAdult(
        { ...before, suspended: await findSuspended([teacher]) },
        "teacher",
        teacher,
      );
    if (problem) throw new UserError(problem, { field: "teacherEmail" });
    const parent = isAccepted(before.stage)
      ? await checkParent(before, input.parentEmail, teacher)
      : before.addresses.parent;
    const changed = (["parent", "teacher"] as const).filter((party) =>
      isChanged(party, { parent, teacher }[party]),
    );
    if (changed.length === 0) return;

    await countAddressChange(actor);
    await db().application.updateMany({
      where: { id },
      data: { teacherEmail: teacher, updatedAt: now },
    });
    await db().placement.updateMany({
      where: { applicationId: id },
      data: { parentEmail: parent },
    });
    for (const party of changed) await dismiss(before, party);
    await recordActivity(actor.id, "application.adults_named", id, { changed });

    const after = await settle(actor.id, id, now);
    const asked = await askForNextSteps(after, [...changed, ...newVoucher(before, after)]);
    if (changed.includes("teacher") && !asked.includes("teacher"))
      await tellNamedTeacher(after, now);
  });
}
