import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { inviteToClaim } from "~/features/claims/inviting/invite-to-claim.server";
import { findAddressesInUse } from "~/features/claims/inviting/owner-invitation.server";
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

export const handle = page({ title: "Invite to claim" });

export const loader = recordLoader(findProfile);

export const action = formAction(requireAdmin, {
  schema: addressForm,
  async run({ params: { id = "" }, actor, value }) {
    const [now, to] = [new Date(), href("/admin/companies/:id", id)];
    const [other] = (await findAddressesInUse([value.email], now)).values();
    await inviteToClaim(actor.id, id, value.email, now);
    if (!other || other.id === id) return done(to, "Invitation sent");
    const text = `That address is also for ${other.name}, and can own only one page. Invite one of them at another address.`;
    return { to, notice: { kind: "info", title: "Invitation sent", text } };
  },
});

export default function Invite(): ReactNode {
  const { name, email, origin } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title={`Invite ${name} to claim its page`}
      confirm="Send invitation"
      variant="primary"
      defaults={{ email }}
    >
      <p>The email shows them their page, and says how to claim it or have it removed.</p>
      <p>
        {origin === "member"
          ? "Check the address: whoever reads it can own the page at once, with no claim for you to approve."
          : "A source of jobs made this page, so you will still have a claim to approve."}
      </p>
      <EmailField label="Send it to" autoComplete="off" />
    </ConfirmDialog>
  );
}
