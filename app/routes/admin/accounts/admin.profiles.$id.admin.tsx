import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { grantAdmin, revokeAdmin } from "~/features/accounts/console/admins.server";
import { findAccount } from "~/features/accounts/console/find-account.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { switchForm } from "~/screens/console/admin-forms";
import { recordLoader } from "~/screens/console/loaders.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const loader = recordLoader(findAccount);

export const handle = page<typeof loader>(({ isAdmin }) => ({
  title: isAdmin ? "Remove as admin" : "Make admin",
}));

export const action = formAction(requireAdmin, {
  schema: switchForm,
  async run({ params: { id = "" }, actor, value }) {
    if (value.intent === "on") {
      await grantAdmin(actor.id, id);
      return done(href("/admin/profiles/:id", id), "They are now an admin");
    }
    await revokeAdmin(actor.id, id);
    if (id === actor.id) return done("/account", "You are no longer an admin");
    return done(href("/admin/profiles/:id", id), "They are no longer an admin");
  },
});

export default function ChangeAdmin(): ReactNode {
  const person = useLoaderData<typeof loader>();
  const { isAdmin } = person;
  const name = nameOrAddress(person);
  return (
    <ConfirmDialog
      title={isAdmin ? `Remove ${name} as an admin?` : `Make ${name} an admin?`}
      confirm={isAdmin ? "Remove admin rights" : "Give admin rights"}
    >
      <input type="hidden" name="intent" value={isAdmin ? "off" : "on"} />
      <p>
        {isAdmin
          ? "They lose the admin console at once, and keep their account."
          : "An admin can read every application, children's included, and can suspend or delete anything."}
      </p>
    </ConfirmDialog>
  );
}
