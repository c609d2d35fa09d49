import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { rejectCompany } from "~/features/moderation/review-company.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { rejectionForm } from "~/screens/console/admin-forms";
import { recordLoader } from "~/screens/console/loaders.server";
import { ReasonField } from "~/screens/console/reason";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Reject this company" });

export const loader = recordLoader(findProfile);

export const action = formAction(requireAdmin, {
  schema: rejectionForm,
  async run({ params: { id = "" }, actor, value }) {
    await rejectCompany(actor.id, id, value.reason);
    return done(href("/admin/companies/:id", id), "Company rejected");
  },
});

export default function Reject(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Reject ${name}?`} confirm="Reject company">
      <p>It stays hidden. Its owner can put things right and ask again.</p>
      <ReasonField hint="We email it to the owner, so say what would change your mind." />
    </ConfirmDialog>
  );
}
