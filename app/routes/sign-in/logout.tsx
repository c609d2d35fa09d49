import type { LoaderFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { endSession } from "~/features/accounts/sign-in/sessions.server";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { formAction } from "~/http/form/form-action.server";
import { anyone, findActor } from "~/http/guards.server";
import { goTo } from "~/http/responses.server";
import { signedOut } from "~/http/sign-in/sign-in.server";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Log out", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  if (!(await findActor(args))) throw goTo({ to: "/" });
  return null;
}

export const action = formAction(anyone, {
  async run({ actor }) {
    if (actor) await endSession(actor.id, actor.sessionId);
    return signedOut("/", "You have logged out.");
  },
});

export default function Logout(): ReactNode {
  return (
    <SignInPage intro="You will need a new email from us to sign in again.">
      <ActionButton id="confirm-logout">Log out</ActionButton>
    </SignInPage>
  );
}
