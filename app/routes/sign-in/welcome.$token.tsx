import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { NameFields } from "~/features/accounts/person-fields";
import { CompanyAccountWarning, SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import {
  acceptOwnerInvitation,
  findOwnerInvitation,
} from "~/features/claims/inviting/owner-invitation.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone, findActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { signIn } from "~/http/sign-in/sign-in.server";
import type { ErrorPage } from "~/lib/error-page";
import { checkbox, firstName, lastName, optional } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Own your page", noindex: true, canonical: "/" });

const noLongerOpen: ErrorPage = {
  title: "This invitation is no longer open",
  text: "If you have used it, the page is yours: sign in with the same email address. If it was too old, ask us for a new one, or open your company's page and claim it there.",
  backTo: "/dashboard",
  backLabel: "Sign in to your dashboard",
  offerHelp: true,
};

export async function loader(args: LoaderFunctionArgs) {
  const viewer = await findActor(args);
  const { email, company, account, obstacle } = orNotFound(
    await findOwnerInvitation(args.params.token ?? "", viewer, new Date()),
    noLongerOpen,
  );
  return {
    email,
    company,
    obstacle,
    needsName: !account?.firstName,
    isPersonal: account?.accountType === "personal",
    signedInAs: viewer && viewer.id !== account?.id ? viewer.email : null,
  };
}

export const action = formAction(anyone, {
  schema: z.object({
    firstName: optional(firstName),
    lastName: optional(lastName),
    adult: checkbox.refine(Boolean, "Only an adult who acts for the company can own its page."),
  }),
  async run({ request, params: { token = "" }, actor, value }) {
    orNotFound(await findOwnerInvitation(token, actor, new Date()), noLongerOpen);
    const email = await acceptOwnerInvitation(token, actor, value, new Date());
    const arrival = await signIn(request, actor, {
      email,
      accountType: "business",
      sharedComputer: false,
      returnTo: "/dashboard",
    });
    return {
      ...arrival,
      ...done("/dashboard", "The page is yours", "Check its details, then post a job or a story."),
    };
  },
});

export default function Welcome(): ReactNode {
  const { email, company, obstacle, needsName, isPersonal, signedInAs } =
    useLoaderData<typeof loader>();
  return (
    <SignInPage
      title={`Own the page of ${company.name}`}
      intro={
        obstacle
          ? `This invitation is for ${email}.`
          : `This signs you in as ${email}, and makes that address its owner.`
      }
    >
      {obstacle && (
        <Callout tone="warning" title={obstacle}>
          <p>
            <Link to="/contact">Ask us to invite another address</Link>, such as a colleague’s. Or
            sign in with another, and claim the page below.
          </p>
        </Callout>
      )}
      <Form id="accept" className="card form" onlyIf={!obstacle}>
        {signedInAs && <Callout title={`You will be signed out of ${signedInAs}`} />}
        {isPersonal && <CompanyAccountWarning />}
        {needsName && <NameFields />}
        <Checkbox name="adult" label={`I am 18 or over, and I act for ${company.name}`} />
        <Submit>Confirm</Submit>
      </Form>
      <p>
        Not your address?{" "}
        <Link to={href("/company/:slug/claim", company.slug)}>Claim the page with your own</Link>.
      </p>
    </SignInPage>
  );
}
