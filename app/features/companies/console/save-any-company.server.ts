import { createCompany } from "../create-company.server";
import { findNamesakes } from "../find-claimable.server";
import type { ProfileInput } from "../profile/profile-form";
import { type PinOutcome, saveProfile } from "../profile/save-profile.server";
import { Conflict } from "~/lib/errors";
import { lockByName, transaction } from "~/platform/db.server";
import { actForCompany } from "../team/ownership.server";

/** Makes a company that nobody owns, or changes the one with this id, whoever owns it. */
export function saveAnyCompany(
  adminId: string,
  input: ProfileInput,
  id?: string,
): Promise<{ id: string; pin: PinOutcome }> {
  return transaction(async () => {
    const basics = { name: input.name, sector: null, town: null, postcode: null };
    const companyId = id ?? (await createCompany(adminId, basics, "approved"));
    return {
      id: companyId,
      pin: await saveProfile(
        await actForCompany(adminId, companyId, "edited your company's profile"),
        input,
      ),
    };
  });
}

/** Refuses once, so that sending the form again goes on. Call it in the transaction that adds. */
export async function warnOfNamesakes(name: string, warnedOf: string | undefined): Promise<void> {
  if (name === warnedOf) return;
  // Two admins adding one company at once cannot both find it missing.
  await lockByName("company-slugs");
  const namesakes = (await findNamesakes(name)).map(({ name, town, deletedAt }) => {
    const state = deletedAt ? "was deleted from the site" : "is on the site already";
    return `${name}${town ? ` (${town})` : ""} ${state}.`;
  });
  if (namesakes.length === 0) return;
  throw new Conflict(`${namesakes.join(" ")} To add this one anyway, press Add company again.`, {
    field: "name",
    amend: { warnedOf: name },
  });
}
