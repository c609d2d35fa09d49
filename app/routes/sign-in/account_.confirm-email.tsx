import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { confirmEmailChange, findEmailChange } from "~/features/accounts/change-email.server";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { followNewAddress } from "~/features/placements/account-changes.server";
import { formAction } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { tokenOf } from "~/lib/href";
import { Form } from "~/ui/form/form";
import { SubmitOrCancel } from "~/ui/form/submit-or-cancel";
import { page } from "~/ui/layout/page";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Confirm your new email address", noindex: true });

const back = "/account/sign-in";

const requireOwner = signInFirst({
  kind: "info",
  title: "Sign in with your old address first",
  text: "Or open the link on the device where you asked for it.",
});

/** Spends nothing, because mail scanners open links too. */
export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireOwner(args);
  const email = await findEmailChange(actor.id, new Date(), tokenOf(args.request));
  return json({ email }, email ? 200 : 410);
}

export const action = formAction(requireOwner, {
  async run({ request, actor }) {
    await confirmEmailChange(actor, tokenOf(request), new Date());
    await followNewAddress(actor.id, actor.email);
    return done(back, "Email address changed");
  },
});

export default function ConfirmEmail(): ReactNode {
  const { email } = useLoaderData<typeof loader>();
  if (!email) {
    return (
      <SignInPage
        title="This link does not work"
        intro="It has expired, has been used, or is for another account."
      >
        <ButtonLink to={back}>Ask for a new link</ButtonLink>
      </SignInPage>
    );
  }
  return (
    <SignInPage title="Use this address?">
      <Form id="confirm" className="form card">
        <p>
          From now on you will sign in with <strong>{email}</strong>. We will tell your old address,
          and sign out your other devices.
        </p>
        <SubmitOrCancel cancelTo={back}>Confirm</SubmitOrCancel>
      </Form>
    </SignInPage>
  );
}
