import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { CompanyAccountWarning, SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { acceptInvitation } from "~/features/companies/team/accept-invitation.server";
import { obstacleToJoining } from "~/features/companies/team/team";
import { findInvitation } from "~/features/invitations/invitations.server";
import { acceptStaffInvitation } from "~/features/schools/staff/join-staff.server";
import { formAction } from "~/http/form/form-action.server";
import { findActor, requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { checkbox } from "~/lib/forms/fields";
import { pathOf, withQuery } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Join a team", noindex: true, canonical: "/" });

const noLongerOpen: ErrorPage = {
  title: "This invitation is no longer open",
  text: "It has been used or cancelled, or is too old. If you have not joined yet, ask whoever invited you for a new one.",
  backTo: "/dashboard",
  backLabel: "Go to your dashboard",
};

export async function loader(args: LoaderFunctionArgs) {
  const { company, school, email } = orNotFound(
    await findInvitation(args.params.token ?? "", new Date()),
    noLongerOpen,
  );
  const actor = await findActor(args);
  const isInvited = actor?.email.toLowerCase() === email.toLowerCase();
  const otherAccount =
    "This invitation was sent to another address. Log out, then open the link again.";
  return {
    name: (company ?? school)?.name,
    isSchool: school !== null,
    signIn: actor
      ? null
      : withQuery("/login", { accountType: company && "business", returnTo: pathOf(args.request) }),
    obstacle: actor && (isInvited ? company && obstacleToJoining(actor) : otherAccount),
    becomesBusiness: company !== null && actor?.accountType === "personal",
  };
}

export const action = formAction(requireActor, {
  schema: z.object({ adult: checkbox.refine(Boolean, "You must be 18 or over to join a team.") }),
  async run({ actor, params }) {
    const { token = "" } = params;
    const { school } = orNotFound(await findInvitation(token, new Date()), noLongerOpen);
    if (school) {
      await acceptStaffInvitation(actor, token, new Date());
      return done("/school", "Welcome to the staff");
    }
    await acceptInvitation(actor, token, new Date());
    return done("/dashboard", "Welcome to the team");
  },
});

export default function Invitation(): ReactNode {
  const { name, isSchool, signIn, obstacle, becomesBusiness } = useLoaderData<typeof loader>();
  return (
    <SignInPage
      title={`Join ${name}`}
      intro={`You are invited to help with ${isSchool ? "its pupils' work experience, talks and visits" : "its page, jobs and applications"}.`}
    >
      {obstacle && <Callout tone="warning" title={obstacle} />}
      {signIn && (
        <div className="card stack">
          <p>Sign in first. You do not need to have an account already.</p>
          <ButtonLink to={signIn}>Sign in to accept</ButtonLink>
        </div>
      )}
      {!signIn && !obstacle && (
        <Form id="accept" className="card form">
          {becomesBusiness && <CompanyAccountWarning />}
          <Checkbox name="adult" label="I am 18 or over" />
          <SubmitRow>Join the team</SubmitRow>
        </Form>
      )}
    </SignInPage>
  );
}
