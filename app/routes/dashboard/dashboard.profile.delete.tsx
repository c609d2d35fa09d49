import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { asEditor } from "~/features/companies/company";
import { countLosses } from "~/features/company-deletion/count-losses.server";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { LossList } from "~/features/company-deletion/loss-list";
import { formAction } from "~/http/form/form-action.server";
import { requireOwner } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { checkbox } from "~/lib/forms/fields";
import { Checkbox } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete your company" });

export async function loader(args: LoaderFunctionArgs) {
  const { companyId, companyName } = (await requireOwner(args)).membership;
  return { companyName, losses: await countLosses(companyId) };
}

export const action = formAction(requireOwner, {
  schema: z.object({ understood: checkbox.refine(Boolean, "Tick the box to delete the company.") }),
  async run({ actor }) {
    await deleteCompany(asEditor(actor), new Date());
    return done("/dashboard", "Company deleted");
  },
});

export default function DeleteCompany(): ReactNode {
  const { companyName, losses } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Delete ${companyName}?`} confirm="Delete company">
      <LossList losses={losses} />
      <Checkbox name="understood" label="I understand that this cannot be undone" />
    </ConfirmDialog>
  );
}
