import { UserError } from "~/lib/errors";
import { findContacts, findContactsOfKind } from "~/lib/text/hide-contacts";
import { findAllowed } from "../guardians/allowed-contacts.server";
import type { Terms } from "./terms";

/**
 * A company cannot move the talk with a pupil off the site through a placement's words. They are
 * refused and not hidden, because everybody has to read and agree to the same ones.
 */
export async function refuseContacts(
  id: string,
  { supervisor, meetingPlace }: Terms,
  written: Record<string, string>,
): Promise<void> {
  const allowed = await findAllowed(id);
  if (!allowed) return;
  const details = [
    ...(allowed.details ?? []),
    ...findContactsOfKind(supervisor, ["phone"]),
    ...findContactsOfKind(meetingPlace, ["street", "postcode"]),
  ];
  for (const [field, text] of Object.entries(written)) {
    const [contact] = findContacts(text, { details });
    if (!contact) continue;
    throw new UserError(
      `Take out “${contact}”. A pupil can be given only your company's public details, the place to meet and the supervisor's phone number.`,
      { field },
    );
  }
}
