import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { findSuspended } from "~/features/applications/guardians/check-guardian.server";
import { isAmong } from "~/features/applications/guardians/guardian";
import { londonDay } from "~/lib/dates";
import { Conflict, found, UserError } from "~/lib/errors";
import { db, Prisma, transaction } from "~/platform/db.server";
import { countChangeBy, dismiss } from "../arranging/name-adults.server";
import { placementToChange, refuseUnless } from "../find-placement.server";
import { loadPlacement, type Placement } from "../load-placement.server";
import { changePlacement, lapseAgreements, updateConfirmation } from "../move-placement.server";
import { objectionToAdult, refuseAddressOnRoll } from "../people.server";
import { canNameAdults } from "../placement";
import { askForNextSteps } from "../telling/ask-next.server";
import { about, tell, type Reader } from "../telling/tell-everyone.server";
import type { AddressesInput } from "./family-forms";

/** A parent who is also the host is allowed, and consents on paper. So is one for whom staff have no address. */
export async function checkAddresses(placement: Placement, isStaff: boolean): Promise<void> {
  const { host, pupil, adults } = placement;
  if (host.contact && isAmong(host.contact.email, [pupil.account?.email ?? null])) {
    throw new UserError("That is the pupil's own address. Give one for an adult at the firm.", {
      field: "contactEmail",
    });
  }
  if (host.contact) refuseAddressOnRoll(placement, host.contact.email, "contactEmail");
  if (host.isShutOut) {
    throw new UserError("We cannot arrange a placement with that firm.", {
      field: host.contact ? "contactEmail" : "companyName",
    });
  }
  const { parent } = adults;
  if (parent ? isAmong(parent, host.emails) : isStaff) return;
  const problem = parent
    ? objectionToAdult(placement, "parent", parent, await findSuspended([parent]))
    : "Enter the email address of a parent or carer.";
  if (!problem) return refuseAddressOnRoll(placement, parent ?? "", "guardianEmail");
  const advice = isStaff ? " You can record their consent on paper instead." : "";
  // Staff may be the parent themselves, and then the roll's address has to be let through.
  if (parent && isAmong(parent, [placement.roll?.parentEmail ?? null])) return;
  throw new UserError(problem + advice, { field: "guardianEmail" });
}

/** Whatever the old address declared, and whatever was agreed on the strength of it, counts for nothing. */
async function replaceHost(before: Placement, hostEmail: string): Promise<void> {
  const { id, terms, state } = before;
  if (state !== "arranging") {
    throw new Conflict(
      "This is confirmed, so the host cannot change. Cancel it, and add another.",
      { field: "contactEmail" },
    );
  }
  if (terms) {
    await tell({ ...before, steps: [] }, ["employer"], () => ({
      subject: about("You are no longer the contact", before),
      paragraphs: ["Another address has been given for the firm, so you need do nothing more."],
      action: undefined,
    }));
  }
  await lapseAgreements({ placementId: id });
  await db().careNote.deleteMany({ where: { placementId: id } });
  const next = { increment: 1 };
  await changePlacement(id, {
    hostEmail,
    terms: Prisma.DbNull,
    interrupted: false,
    hostLink: next,
    revision: next,
  });
}

/** The pupil or their school puts right who is being asked. A new address is written to at once. */
export function mendAddresses(
  actor: Actor,
  id: string,
  input: AddressesInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const before = await placementToChange(actor, id, ["pupil", "teacher"], now);
    const { host, adults, state, terms, viewpoint } = found(before.foundByFamily ? before : null);
    refuseUnless(canNameAdults(state, terms, londonDay(now)), before);
    const { companyName, contactName, contactEmail, guardianEmail } = input;
    const changed: Reader[] = [];

    if (host.contact && contactEmail && contactEmail !== host.contact.email) {
      await replaceHost(before, contactEmail);
      changed.push("employer");
    }
    // Once the host has answered, its name is part of what everybody agrees to.
    if (host.contact && (!terms || changed.length > 0))
      await changePlacement(id, { hostName: companyName, hostContact: contactName });
    if (guardianEmail !== adults.parent) {
      await changePlacement(id, { parentEmail: guardianEmail });
      changed.push("parent");
    }
    if (changed.length === 0) return;

    await checkAddresses(await loadPlacement(id, now), viewpoint === "teacher");
    await countChangeBy(actor, before);
    if (changed.includes("parent"))
      await dismiss(before, "parent", "The address has been changed.");
    await changePlacement(id, { waitingFor: null });
    await recordActivity(actor.id, "application.addresses_mended", id, { changed });
    const after = await updateConfirmation(actor.id, id, now);
    await askForNextSteps(after, viewpoint === "pupil" ? [...changed, "teacher"] : changed);
  });
}
