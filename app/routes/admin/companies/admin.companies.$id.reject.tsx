import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/find-profile.server";
import { rejectionForm } from "~/features/moderation/admin-forms";
import { rejectCompany } from "~/features/moderation/companies/review-company.server";
import { ReasonField } from "~/features/moderation/reason";
import { recordPath } from "~/features/moderation/record";
import { done, recordLoader } from "~/http/admin.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/page";

export const handle = page({ title: "Reject this company" });

export const loader = recordLoader(findProfile);

export const action = formAction(requireAdmin, {
  schema: rejectionForm,
  async run({ params: { id = "" }, actor, value }) {
    await rejectCompany(actor.id, id, value.reason);
    return done(recordPath("company", id), "Company rejected");
  },
});

export default function Reject(): ReactNode {
  const { id, name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title={`Reject ${name}?`}
      closeTo={recordPath("company", id)}
      confirm="Reject company"
    >
      <p>It stays hidden. Its owner can put things right and ask again.</p>
      <ReasonField hint="We email it to the owner, so say what would change your mind." />
    </ConfirmDialog>
  );
}
