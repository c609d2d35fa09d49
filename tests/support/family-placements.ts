import { agree } from "~/features/placements/arranging/agree.server";
import { consent } from "~/features/placements/arranging/consent.server";
import { setTerms } from "~/features/placements/arranging/set-terms.server";
import { addFamilyPlacement } from "~/features/placements/family/add-placement.server";
import { loadPlacement } from "~/features/placements/load-placement.server";
import { createAccount } from "./factories";
import { care, inDays, termsFields } from "./placements";
import { createPupil, createStaff } from "./schools";

/** What a pupil or their school types at /placements/new. */
export const foundFields = (changes = {}) => ({
  companyName: "Quince Joinery",
  contactName: "Hal Quince",
  contactEmail: "hal@example.com",
  startsOn: inDays(10),
  endsOn: inDays(14),
  guardianEmail: "pat@example.com",
  ...changes,
});

/** What its host types. */
export const hostFields = (changes = {}) => ({
  ...termsFields(),
  address: "4 Mill Lane",
  town: "Bideford",
  postcode: "EX39 2AA",
  phone: "01632960123",
  ...changes,
});

const steps = ["added", "declared", "consented", "confirmed"] as const;

/** A placement that staff add for a pupil on their roll, taken as far as `upTo` by the people themselves. */
export async function findAPlacement(upTo: (typeof steps)[number], given = {}) {
  const reaches = (step) => steps.indexOf(step) <= steps.indexOf(upTo);
  const now = new Date();
  const staff = given.staff ?? (await createStaff());
  const row = given.row ?? (await createPupil(staff.schoolId));
  const host = given.host ?? (await createAccount({ accountType: "business" }));
  const parent = given.parent ?? (await createAccount({ firstName: "Pat", lastName: "Marsh" }));
  const fields = foundFields({
    contactEmail: host.email,
    guardianEmail: parent.email,
    ...given.fields,
  });
  const { id } = await addFamilyPlacement(staff, { ...fields, pupil: row.id }, now);
  const { startsOn, endsOn } = fields;

  if (reaches("declared"))
    await setTerms(host, id, hostFields({ startsOn, endsOn, days: [] }), now);
  if (reaches("consented"))
    await consent(parent, id, { ...care, emergencyPhone: "07700900321", revision: 1 }, now);
  if (reaches("confirmed"))
    await agree(staff, id, 1, now, (await loadPlacement(id, now)).consent.id);
  return { id, path: `/placements/${id}`, staff, row, host, parent };
}
