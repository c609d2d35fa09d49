import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { codeForm } from "~/features/accounts/sign-in/sign-in-form";
import { DemoMailbox, SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { findPendingSignIn, spendCode } from "~/features/accounts/sign-in/spend-code.server";
import { mailIsDelayed } from "~/features/notifications/outbox/mail-is-delayed.server";
import { readCookie } from "~/http/cookies.server";
import { formActions } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { sendSignInMail, signIn } from "~/http/sign-in/sign-in.server";
import { noFields } from "~/lib/forms/fields";
import { withQuery } from "~/lib/href";
import { retention } from "~/lib/retention";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { ActionButton, SubmitRow } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Check your email", noindex: true });

export async function loader({ request }: LoaderFunctionArgs) {
  const intent = (await findPendingSignIn(readCookie(request, "sign-in")))?.intent;
  return {
    email: intent?.email,
    returnTo: intent?.returnTo,
    delayed: await mailIsDelayed(new Date()),
  };
}

export const action = formActions(anyone, {
  code: {
    schema: codeForm,
    async run({ request, actor, value }) {
      const intent = await spendCode(readCookie(request, "sign-in"), value.code, new Date());
      return signIn(request, actor, intent);
    },
  },
  resend: {
    schema: noFields,
    async run(args) {
      const pending = await findPendingSignIn(readCookie(args.request, "sign-in"));
      return pending ? sendSignInMail(args, pending.intent) : { to: "/login" };
    },
  },
});

export default function EnterCode(): ReactNode {
  const { email, returnTo, delayed } = useLoaderData<typeof loader>();
  return (
    <SignInPage
      intro={
        email ? (
          <>
            We have sent a link and a code to <strong>{email}</strong>. Open the link, or type the
            code here, within {retention.signInLinkMinutes} minutes.
          </>
        ) : (
          "A code works only in the browser that asked for it. On any other, open the link in the email."
        )
      }
    >
      {delayed && (
        <Callout tone="warning" title="Some of our emails are being held up just now">
          <p>{`If yours has not come in ${retention.signInLinkMinutes} minutes, ask for a new one.`}</p>
        </Callout>
      )}
      <DemoMailbox />
      <Form id="code" className="form card">
        <TextField
          name="code"
          label="6-digit code"
          inputMode="numeric"
          autoComplete="one-time-code"
        />
        <SubmitRow busy="Signing in...">Sign In</SubmitRow>
      </Form>
      <div className="cluster">
        {email && (
          <ActionButton id="resend" variant="secondary">
            Send it again
          </ActionButton>
        )}
        <ButtonLink to={withQuery("/login", { returnTo })} variant="secondary">
          Try different email
        </ButtonLink>
      </div>
      <p>
        Nothing has come? Look in your junk folder, or read{" "}
        <Link to="/auth/debug">Trouble signing in?</Link>
      </p>
    </SignInPage>
  );
}
