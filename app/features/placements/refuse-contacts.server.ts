import {
  allowedContacts,
  publicDetails,
} from "~/features/applications/guardians/allowed-contacts.server";
import { UserError } from "~/lib/errors";
import { findContacts } from "~/lib/text/hide-contacts";
import { db } from "~/platform/db.server";
import type { Placement } from "./load-placement.server";
import type { Terms } from "./stored-terms";
import { workplaceOf } from "./terms";

/**
 * A company cannot move the talk with a pupil off the site through a placement's words. They are
 * refused and not hidden, because everybody has to read and agree to the same ones.
 */
export async function refuseContacts(
  { id, pupil, host: own, terms: old }: Placement,
  terms: Terms,
  written: Record<string, string>,
): Promise<void> {
  if (pupil.ageBand !== "school") return;
  const host = await db().placement.findUniqueOrThrow({ where: { id }, select: publicDetails });
  const company = host.company ?? {
    name: own.name,
    email: null,
    phone: null,
    website: null,
    address: null,
    postcode: null,
  };
  const workplaces = [old ?? terms, terms].flatMap((each) => [
    each,
    { supervisor: each.phone ?? "", meetingPlace: workplaceOf(each) ?? "" },
  ]);
  const allowed = allowedContacts({ ...host, company }, workplaces);
  for (const [field, text] of Object.entries(written)) {
    const [contact] = findContacts(text, allowed);
    if (!contact) continue;
    throw new UserError(
      `Take out “${contact}”. A pupil can be given only your company's public details, the place to meet and the supervisor's phone number.`,
      { field },
    );
  }
}
