import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { changeAddress } from "~/features/accounts/console/change-email-address.server";
import { findAccount } from "~/features/accounts/console/find-account.server";
import { followNewAddress } from "~/features/placements/account-changes.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { addressForm } from "~/screens/console/admin-forms";
import { recordLoader } from "~/screens/console/loaders.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { EmailField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Change email address" });

export const loader = recordLoader(findAccount);

export const action = formAction(requireAdmin, {
  schema: addressForm,
  async run({ params: { id = "" }, actor, value }) {
    const oldEmail = await changeAddress(actor.id, id, value.email);
    await followNewAddress(id, oldEmail);
    return done(
      id === actor.id ? "/login" : href("/admin/profiles/:id", id),
      "Email address changed",
    );
  },
});

export default function ChangeAddress(): ReactNode {
  const person = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Change email address" confirm="Change address" variant="primary">
      <p>
        Whoever reads the new address can open this account, so first make sure that it really is{" "}
        {nameOrAddress(person)} who is asking. We sign them out everywhere, and email both
        addresses.
      </p>
      <EmailField label="New email address" autoComplete="off" />
    </ConfirmDialog>
  );
}
