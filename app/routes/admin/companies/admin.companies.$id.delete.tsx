import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { countLosses } from "~/features/company-deletion/count-losses.server";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { LossList } from "~/features/company-deletion/loss-list";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { recordLoader } from "~/screens/console/loaders.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete this company" });

export const loader = recordLoader(async (id) => {
  const company = await findProfile(id);
  return company && { name: company.name, losses: await countLosses(id) };
});

export const action = formAction(requireAdmin, {
  async run({ params: { id = "" }, actor }) {
    await deleteCompany({ id: actor.id, companyId: id }, new Date());
    return done("/admin/companies", "Company deleted");
  },
});

export default function DeleteCompany(): ReactNode {
  const { name, losses } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Delete ${name}?`} confirm="Delete company">
      <LossList losses={losses} />
    </ConfirmDialog>
  );
}
