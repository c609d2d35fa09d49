import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { confirmEmail, findClaimByLink } from "~/features/claims/confirm-email.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { tokenOf, withQuery } from "~/lib/href";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Confirm your work email", noindex: true });

const deadLink: ErrorPage = {
  title: "This link does not work any more",
  text: "It may be too old, or the claim may have ended. Your claims page can send a new one.",
  backTo: "/account/claims",
  backLabel: "See your claims",
};

export async function loader({ request }: LoaderFunctionArgs) {
  return orNotFound(await findClaimByLink(tokenOf(request), new Date()), deadLink);
}

export const action = formAction(anyone, {
  async run({ request }) {
    const token = tokenOf(request);
    orNotFound(await findClaimByLink(token, new Date()), deadLink);
    await confirmEmail(token, new Date());
    return { to: withQuery("/claims/confirm", { token }) };
  },
});

export default function ConfirmClaim(): ReactNode {
  const { email, emailConfirmedAt, company, claimant } = useLoaderData<typeof loader>();

  if (emailConfirmedAt) {
    return (
      <SignInPage
        title="Your work email is confirmed"
        intro={`An admin will review your claim to ${company.name}, and we will email you the answer.`}
      >
        <ButtonLink to="/account/claims" variant="secondary">
          See your claims
        </ButtonLink>
      </SignInPage>
    );
  }

  return (
    <SignInPage>
      <Form id="confirm" className="form card">
        <p className="paragraphs">
          <strong>{`${fullName(claimant)} (${claimant.email})`}</strong> has asked to look after the
          page of {company.name}, and gave {email} as their work address.
        </p>
        <p>Confirm only if that is you.</p>
        <SubmitRow busy="Confirming...">Confirm</SubmitRow>
      </Form>
    </SignInPage>
  );
}
