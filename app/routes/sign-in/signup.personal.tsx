import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgeBandField, NameFields, SharedComputerField } from "~/features/accounts/person-fields";
import { personalSignUpForm } from "~/features/sign-up/sign-up-form";
import { Agreement, SignUpFrame } from "~/features/sign-up/sign-up-frame";
import { formAction } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { sendSignInMail, visitorPage } from "~/http/sign-in/sign-in.server";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { EmailField, HiddenField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "Create a personal account",
  description: "Create a free account to apply for local jobs and apprenticeships.",
});

export const loader = visitorPage;

export const action = formAction(anyone, {
  schema: personalSignUpForm,
  run: ({ value: { firstName, lastName, ageBand, ...intent }, ...args }) =>
    sendSignInMail(args, {
      ...intent,
      accountType: "personal",
      signUp: { firstName, lastName, ageBand },
    }),
});

export default function PersonalSignUp(): ReactNode {
  const visit = useLoaderData<typeof loader>();
  return (
    <SignUpFrame
      intro="Your profile is never public. An employer sees your details only when you apply to them."
      {...visit}
    >
      <Form id="sign-up" className="form card" defaults={{ returnTo: visit.returnTo }}>
        <HiddenField name="returnTo" />
        <NameFields />
        <EmailField
          label="Email address"
          hint="We will send you a link to confirm it. There is no password."
        />
        <AgeBandField />
        <SharedComputerField />
        <Agreement />
        <SubmitRow busy="Sending...">Create Account</SubmitRow>
      </Form>
    </SignUpFrame>
  );
}
