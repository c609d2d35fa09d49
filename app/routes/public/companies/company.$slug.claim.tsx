import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import {
  claimObstacleMessages,
  obstacleToClaiming,
  compareEmail,
  messageLimit,
} from "~/features/claims/claim";
import { claimForm } from "~/features/claims/claim-forms";
import { findPendingClaim } from "~/features/claims/own-claims.server";
import { submitClaim } from "~/features/claims/submit-claim.server";
import { companyNotFound } from "~/features/companies/company-not-found";
import { getCompanyPage } from "~/features/companies/page/get-company-page.server";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { formAction } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { done, goTo, orNotFound, type Destination } from "~/http/responses.server";
import { href, withQuery } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { SubmitOrCancel } from "~/ui/form/submit-or-cancel";
import { TextArea } from "~/ui/form/text-area";
import { EmailField } from "~/ui/form/text-field";
import { Dialog } from "~/ui/layout/dialog";
import { page } from "~/ui/layout/page";

const requireClaimant = signInFirst({
  kind: "info",
  title: "Login required",
  text: "Please log in to claim this company page.",
});

const requireSender = signInFirst({
  kind: "error",
  title: "Claim failed",
  text: "You must be logged in to claim a company.",
});

const alreadyPending: Destination = {
  to: "/account/claims",
  notice: { kind: "info", title: "Claim already submitted", text: "Your claim is pending review." },
};

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireClaimant(args);
  const { id, name, slug, claimed } = orNotFound(
    await getCompanyPage(args.params.slug ?? "", actor.membership?.companyId),
    companyNotFound,
  );
  if (await findPendingClaim(actor, id)) throw goTo(alreadyPending);
  const obstacle = obstacleToClaiming(actor, { claimed });
  const personal = actor.accountType === "personal";
  // A personal account's address is seldom a work one, unless they followed an invitation.
  const match = compareEmail(actor.email, orNotFound(await findProfile(id), companyNotFound));
  const atWork = !personal || match === "held" || match === "website";
  return { name, slug, obstacle, personal, email: atWork ? actor.email : null };
}

export const handle = page<typeof loader>(({ name }) => ({
  title: `Claim ${name}`,
  noindex: true,
}));

export const action = formAction(requireSender, {
  schema: claimForm,
  failure: "Please try again later.",
  async run({ actor, params: { slug = "" }, value }) {
    const claim = await submitClaim(actor, slug, value, new Date());
    if (claim.alreadyPending) return alreadyPending;
    const text = "We'll review your claim and notify you.";
    return done("/account/claims", "Claim submitted", text);
  },
});

export default function Claim(): ReactNode {
  const { name, slug, obstacle, personal, email } = useLoaderData<typeof loader>();

  return (
    <Dialog title={`Claim ${name}`}>
      {obstacle && (
        <Callout tone="warning" title={claimObstacleMessages[obstacle]}>
          {obstacle === "claimed" && <p>If you work there, ask its owner to invite you.</p>}
          {obstacle === "age-unknown" && (
            <a href={withQuery("/auth/details", { returnTo: href("/company/:slug/claim", slug) })}>
              Add your details
            </a>
          )}
        </Callout>
      )}
      <Form id="claim" defaults={{ email }} errorTitle="Claim failed" onlyIf={!obstacle}>
        <EmailField
          label="Work email"
          hint="We will send it a link to confirm. An address at the company's own domain is best."
          autoComplete="work email"
        />
        <TextArea
          name="message"
          label="Additional details"
          hint="Such as your role, or how we can check that you work there."
          rows={3}
          limit={messageLimit}
          optional
        />
        {personal && (
          <Callout title="Your account will become a company account">
            <p>
              If we approve your claim, you will not be able to apply for jobs with it. You can
              still read your past applications.
            </p>
          </Callout>
        )}
        <SubmitOrCancel busy="Submitting...">Submit Claim</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
