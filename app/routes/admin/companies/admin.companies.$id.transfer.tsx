import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { appointOwner } from "~/features/claims/appoint-owner.server";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { addressForm } from "~/screens/console/admin-forms";
import { recordLoader } from "~/screens/console/loaders.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { EmailField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Choose a new owner" });

export const loader = recordLoader(findProfile);

export const action = formAction(requireAdmin, {
  schema: addressForm,
  async run({ params: { id = "" }, actor, value }) {
    await appointOwner(actor.id, id, value.email, new Date());
    return done(href("/admin/companies/:id", id), "Ownership transferred");
  },
});

export default function Transfer(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Choose a new owner for ${name}`} confirm="Make them the owner">
      <p>
        The new owner can read all its applications. Any earlier owner stays on the team until the
        new one removes them, and any waiting claims are rejected. We email everybody.
      </p>
      <EmailField
        label="New owner's email address"
        hint="They need an account here, and must be 18 or over."
        autoComplete="off"
      />
    </ConfirmDialog>
  );
}
