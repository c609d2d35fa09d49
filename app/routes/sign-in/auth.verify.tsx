import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { homeOf } from "~/features/accounts/account";
import { SharedComputerField } from "~/features/accounts/person-fields";
import { confirmForm } from "~/features/accounts/sign-in/sign-in-form";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { findLink, spendLink } from "~/features/accounts/sign-in/spend-link.server";
import type { SignUp } from "~/features/sign-up/sign-up";
import { formActions } from "~/http/form/form-action.server";
import { anyone, findActor } from "~/http/guards.server";
import { goTo, orNotFound } from "~/http/responses.server";
import { sendSignInMail, signIn } from "~/http/sign-in/sign-in.server";
import type { ErrorPage } from "~/lib/error-page";
import { localPath, tokenOf } from "~/lib/href";
import { transaction } from "~/platform/db.server";
import { Form } from "~/ui/form/form";
import { ActionButton, SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Confirm sign-in", noindex: true });

const unknownLink: ErrorPage = {
  title: "This link does not work",
  text: "Part of it may be missing, or it may be very old. Ask for a new one.",
  backTo: "/login",
  backLabel: "Get a new link",
};

/** Spends nothing, because mail scanners open links too. */
export async function loader(args: LoaderFunctionArgs) {
  const token = tokenOf(args.request);
  const { state, intent } = orNotFound(await findLink(token, new Date()), unknownLink);
  const actor = await findActor(args);
  if (state !== "live" && actor?.email === intent.email) {
    throw goTo({ to: localPath(intent.returnTo) ?? homeOf(actor) });
  }
  const { email, sharedComputer } = intent;
  const company = (intent.signUp as SignUp | null)?.company?.name;
  return json({ state, email, sharedComputer, company }, state === "live" ? 200 : 410);
}

export const action = formActions(anyone, {
  confirm: {
    schema: confirmForm,
    run: ({ request, actor, value }) =>
      transaction(async () => {
        const intent = await spendLink(tokenOf(request), new Date());
        const sharedComputer = intent.sharedComputer || value.sharedComputer;
        return signIn(request, actor, { ...intent, sharedComputer });
      }),
  },
  resend: {
    schema: confirmForm,
    async run(args) {
      const link = orNotFound(await findLink(tokenOf(args.request), new Date()), unknownLink);
      return sendSignInMail(args, link.intent);
    },
  },
});

export default function Verify(): ReactNode {
  const { state, email, sharedComputer, company } = useLoaderData<typeof loader>();

  if (state !== "live") {
    return (
      <SignInPage
        title={state === "spent" ? "This link has been used" : "This link has expired"}
        intro={`Each link works once, and only for a short time. We can send a new one to ${email}.`}
      >
        <ActionButton id="resend">Send a new link</ActionButton>
      </SignInPage>
    );
  }

  return (
    <SignInPage title="Confirm it is you">
      <Form id="confirm" className="form card">
        <p>
          You are signing in as <strong>{email}</strong>
          {company && `, to register ${company}`}.
        </p>
        {!sharedComputer && <SharedComputerField />}
        <SubmitRow busy="Signing in...">Confirm</SubmitRow>
      </Form>
    </SignInPage>
  );
}
