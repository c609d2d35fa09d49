import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SharedComputerField } from "~/features/accounts/person-fields";
import { confirmForm } from "~/features/accounts/sign-in/sign-in-form";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import {
  findHostLink,
  spendHostLink,
  type HostLink,
} from "~/features/placements/family/host-link.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone, findActor } from "~/http/guards.server";
import { goTo, orNotFound } from "~/http/responses.server";
import { signIn } from "~/http/sign-in/sign-in.server";
import { queryOf } from "~/lib/href";
import { transaction } from "~/platform/db.server";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Work experience at your firm", noindex: true });

async function linkOf(request: Request): Promise<HostLink> {
  return orNotFound(await findHostLink(queryOf(request).get("token") ?? "", new Date()), {
    title: "This link does not work",
    text: "Part of it may be missing. Sign in with the address that we wrote to instead.",
    backTo: "/placements",
    backLabel: "Sign in",
  });
}

/** A link that cannot sign anybody in still leads to its placement, which asks them to. */
export async function loader(args: LoaderFunctionArgs) {
  const { to, signsIn } = await linkOf(args.request);
  const actor = await findActor(args);
  if (!signsIn || actor?.email === signsIn.email) throw goTo({ to });
  return { email: signsIn.email, hostName: signsIn.hostName };
}

export const action = formAction(anyone, {
  schema: confirmForm,
  run: ({ request, actor, value: { sharedComputer } }) =>
    transaction(async () => {
      const link = await linkOf(request);
      const email = await spendHostLink(link);
      if (!email) return { to: link.to };
      const intent = { email, accountType: "business", sharedComputer, returnTo: link.to } as const;
      return { ...(await signIn(request, actor, intent)), notice: undefined };
    }),
});

export default function Host(): ReactNode {
  const { email, hostName } = useLoaderData<typeof loader>();
  return (
    <SignInPage title={`Work experience at ${hostName}`}>
      <Form id="confirm" className="form card">
        <p>
          This signs you in as <strong>{email}</strong>. There is no password, and nothing about
          your firm is made public. <Link to="/privacy">How we look after your details</Link>
        </p>
        <SharedComputerField />
        <SubmitRow busy="Signing in...">Continue</SubmitRow>
      </Form>
    </SignInPage>
  );
}
