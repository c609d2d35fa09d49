import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { SharedComputerField } from "~/features/accounts/person-fields";
import { loginForm } from "~/features/accounts/sign-in/sign-in-form";
import { DemoMailbox, SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { formAction } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { sendSignInMail, visitorPage } from "~/http/sign-in/sign-in.server";
import { withQuery } from "~/lib/href";
import { optionsFrom, Radios } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { EmailField, HiddenField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Login", description: "Sign in with a link sent by email." });

export const loader = visitorPage;

export const action = formAction(anyone, {
  schema: loginForm,
  run: ({ value, ...args }) => sendSignInMail(args, value),
});

export default function Login(): ReactNode {
  const { returnTo } = useLoaderData<typeof loader>();
  const [query] = useSearchParams();
  const accountType = query.get("accountType") === "business" ? "business" : "personal";
  return (
    <SignInPage
      intro={
        // Signing up would give them a company of their own, and then they could not join.
        returnTo?.startsWith("/invitation/") ? (
          "Use the address that your invitation was sent to. If you are new, this makes your account."
        ) : (
          <>
            New here? <a href={withQuery("/signup", { returnTo })}>Create an account</a>. It is
            free, and takes a minute.
          </>
        )
      }
    >
      <Form
        id="login"
        className="form card"
        defaults={{ accountType, returnTo }}
        errorTitle="Failed to send magic link"
      >
        <HiddenField name="returnTo" />
        <div className="choices-inline">
          <Radios
            name="accountType"
            label="Account type"
            options={optionsFrom({ personal: "Personal", business: "Company" })}
          />
        </div>
        <EmailField label="Email address" />
        <SharedComputerField />
        <SubmitRow busy="Sending...">Send Magic Link</SubmitRow>
      </Form>
      <DemoMailbox accounts />
      <section className="stack-small">
        <h2>What is a magic link?</h2>
        <p>
          There is no password to remember. We email you a link and a 6-digit code, and either one
          signs you in. <Link to="/auth/debug">Trouble signing in?</Link>
        </p>
      </section>
    </SignInPage>
  );
}
