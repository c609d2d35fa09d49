import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { approveCompany } from "~/features/moderation/review-company.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { approvalForm } from "~/screens/console/admin-forms";
import { recordLoader } from "~/screens/console/loaders.server";
import { ReasonField } from "~/screens/console/reason";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { HiddenField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Approve this company" });

export const loader = recordLoader(findProfile);

export const action = formAction(requireAdmin, {
  schema: approvalForm,
  async run({ params: { id = "" }, actor, value }) {
    await approveCompany(actor.id, id, value, new Date());
    return done(href("/admin/companies/:id", id), "Company approved");
  },
});

export default function Approve(): ReactNode {
  const { name, version } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title={`Approve ${name}?`}
      confirm="Approve company"
      variant="primary"
      defaults={{ version }}
    >
      <HiddenField name="version" />
      <p>Its page, jobs and stories become public, and people can apply. We email its owner.</p>
      <ReasonField label="Message" hint="We add it to the email." optional />
    </ConfirmDialog>
  );
}
