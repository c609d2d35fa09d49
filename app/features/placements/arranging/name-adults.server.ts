import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { findSuspended } from "~/features/applications/guardians/check-guardian.server";
import { countAddressChange } from "~/features/applications/guardians/name-guardian.server";
import { changeApplication } from "~/features/applications/move-application.server";
import { londonDay } from "~/lib/dates";
import { Conflict, found, UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { calendarEntry } from "../calendar.server";
import { placementToChange, refuseUnless, type OwnPlacement } from "../find-placement.server";
import type { Placement } from "../load-placement.server";
import { changePlacement, lapseAgreements, updateConfirmation } from "../move-placement.server";
import { objectionToAdult, refuseAddressOnRoll } from "../people.server";
import { canNameAdults, hasBegun, isAccepted, type Adult, type People } from "../placement";
import type { AdultsInput } from "../placement-forms";
import { tellNamedTeacher } from "../telling/announce.server";
import { askForNextSteps } from "../telling/ask-next.server";
import { mailAdult } from "../telling/tell-everyone.server";

const staffLimit = { name: "placement-addresses", points: 10, seconds: 24 * 60 * 60 };

/** Each change mails somebody. Staff look after many placements, so theirs are counted for each. */
export function countChangeBy(actor: Actor, { id, isStaff }: OwnPlacement): Promise<void> {
  if (!isStaff) return countAddressChange(actor);
  return enforceLimit(staffLimit, id, "This has been changed a lot today. Try again tomorrow.");
}

async function checkAdult(people: People, party: Adult, email: string): Promise<void> {
  const problem = objectionToAdult(people, party, email, await findSuspended([email]));
  if (problem) throw new UserError(problem, { field: `${party}Email` });
  refuseAddressOnRoll(people, email, `${party}Email`);
}

/** A parent's consent is needed at school age, optional for other under-18s, and not asked of adults. */
export async function checkParent(people: People, email: string | null): Promise<string | null> {
  const { ageBand } = people.pupil;
  if (ageBand === "adult" || (!email && ageBand === "young")) return null;
  if (!email)
    throw new UserError("Enter the email address of a parent or carer.", { field: "parentEmail" });
  await checkAdult(people, "parent", email);
  return email;
}

/** What the form for accepting starts with: a parent whom the pupil has named before. */
export async function suggestParent(placement: Placement): Promise<string | null> {
  const { pupil, adults } = placement;
  if (pupil.ageBand === "adult" || !pupil.account) return null;
  const earlier = await db().placement.findFirst({
    where: { pupilId: pupil.account.id, parentEmail: { not: null } },
    orderBy: { application: { appliedAt: "desc" } },
    select: { parentEmail: true },
  });
  const known = [adults.parent, adults.copied, earlier?.parentEmail];
  const suspended = await findSuspended(known);
  return (
    known.find((email) => email && !objectionToAdult(placement, "parent", email, suspended)) ?? null
  );
}

/** A pupil must not be able to drop a parent or teacher without their knowing. */
export async function dismiss(
  before: Placement,
  party: Adult,
  why = `${before.pupil.fullName} has taken your address off it.`,
): Promise<void> {
  const { id, terms, host, adults } = before;
  // A consent on paper does not rest on any address.
  if (party === "parent" && before.consent?.onPaper) return;
  await lapseAgreements({ placementId: id, party });
  if (party === "parent") await db().careNote.deleteMany({ where: { placementId: id } });
  // A new address for the parent needs vouching for afresh, and a teacher's word goes with them.
  await db().agreement.updateMany({
    where: { placementId: id, onPaper: false, ...(party === "teacher" && { vouchedBy: party }) },
    data: { vouchedBy: null },
  });
  const email = adults[party];
  // Nothing has gone to a family's parent before the host answers.
  if (before.foundByFamily && !terms) return;
  if (!email || (await findSuspended([email])).length > 0) return;
  await mailAdult(email, before, party, {
    subject: `You are no longer named for work experience at ${host.name}`,
    paragraphs: [`${why} Any agreement that you gave no longer counts.`],
    action: { label: "Tell us if something worries you", path: "/contact" },
    event:
      terms && before.state === "confirmed" ? await calendarEntry(before, terms, true) : undefined,
  });
}

/** The company, if checking the consent has just fallen to it. */
export function newVoucher(before: Placement, after: Placement): "employer"[] {
  const isTheirs = ({ vouching, consent }: Placement): boolean =>
    vouching?.by === "employer" && consent !== null;
  return isTheirs(after) && !isTheirs(before) ? ["employer"] : [];
}

/** A family's placement has a form of its own. */
export function canUseAdultsForm({ viewpoint, isStaff, foundByFamily }: OwnPlacement): boolean {
  return !foundByFamily && (viewpoint === "pupil" || isStaff);
}

/** Adds, mends or removes the addresses. A parent is named only from when the offer is accepted. */
export function nameAdults(actor: Actor, id: string, input: AdultsInput, now: Date): Promise<void> {
  return transaction(async () => {
    const own = await placementToChange(actor, id, ["pupil", "teacher"], now);
    const before = found(canUseAdultsForm(own) ? own : null);
    if (hasBegun(before.state, before.terms, londonDay(now))) {
      throw new Conflict(
        "This placement has begun, so the adults who agreed to it stay on it. If their address changes, they can change it in their own account.",
      );
    }
    refuseUnless(canNameAdults(before.state, before.terms, londonDay(now)), before);
    const teacher = before.hasSchool ? before.adults.teacher : input.teacherEmail;
    if (teacher && teacher !== before.adults.teacher) await checkAdult(before, "teacher", teacher);
    const parent = isAccepted(before.state)
      ? await checkParent({ ...before, adults: { ...before.adults, teacher } }, input.parentEmail)
      : before.adults.parent;
    const changed = (["parent", "teacher"] as const).filter(
      (party) => ({ parent, teacher })[party] !== before.adults[party],
    );
    if (changed.length === 0) return;

    await countChangeBy(actor, before);
    await changeApplication(id, { updatedAt: now });
    await changePlacement(id, {
      parentEmail: parent,
      ...(changed.includes("teacher") && { teacherEmail: teacher }),
    });
    const why = before.isStaff ? "The school has changed the address." : undefined;
    for (const party of changed) await dismiss(before, party, why);
    await recordActivity(actor.id, "application.adults_named", id, { changed });

    const after = await updateConfirmation(actor.id, id, now);
    const asked = await askForNextSteps(after, [...changed, ...newVoucher(before, after)]);
    if (changed.includes("teacher") && !asked.includes("teacher"))
      await tellNamedTeacher(after, now);
  });
}
