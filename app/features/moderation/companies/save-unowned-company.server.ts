import { createUnownedCompany } from "~/features/companies/create-company.server";
import type { ProfileInput } from "~/features/companies/profile-form";
import { type Placing, saveProfile } from "~/features/companies/save-profile.server";
import { transaction } from "~/platform/db.server";
import { standIn } from "./ownership.server";

/** Makes a company that nobody owns, or changes the one with this id. */
export function saveUnownedCompany(
  adminId: string,
  input: ProfileInput,
  id?: string,
): Promise<{ id: string; placing: Placing }> {
  return transaction(async () => {
    const basics = { name: input.name, sector: null, town: null, postcode: null };
    const companyId = id ?? (await createUnownedCompany(adminId, basics));
    return { id: companyId, placing: await saveProfile(await standIn(adminId, companyId), input) };
  });
}
