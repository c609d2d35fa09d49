import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { NameFields } from "~/features/accounts/person-fields";
import { draftHostsPage } from "~/features/placements/attending/afterwards.server";
import { ClaimOffer, CompanyFields } from "~/features/sign-up/company-fields";
import { planBusiness } from "~/features/sign-up/plan-business.server";
import { setUpAccount } from "~/features/sign-up/set-up-account.server";
import { businessDetailsForm } from "~/features/sign-up/sign-up-form";
import { Agreement } from "~/features/sign-up/sign-up-frame";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { goTo, orNotFound } from "~/http/responses.server";
import { found } from "~/lib/errors";
import { href } from "~/lib/href";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Set up your page", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const { id = "" } = args.params;
  const draft = orNotFound(await draftHostsPage(actor, id, new Date()));
  if (actor.membership) throw goTo({ to: "/dashboard" });
  return { ...draft, back: href("/placements/:id", id) };
}

export const action = formAction(requireActor, {
  schema: businessDetailsForm,
  async run({ params: { id = "" }, actor, value }) {
    const draft = found(await draftHostsPage(actor, id, new Date()));
    const plan = await planBusiness(value);
    if ("offer" in plan) return { show: plan.offer };
    const { company, ...person } = plan.signUp;
    const signUp = { ...person, company: company && { ...draft.company, ...company } };
    await setUpAccount(actor, "business", signUp);
    return { to: plan.claimPath ?? "/dashboard" };
  },
});

export default function Register(): ReactNode {
  const { values, company, back } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader
        title="Set up your page"
        intro="Check these, and choose your sector."
        back={{ to: back, label: "The placement" }}
      />
      <Form id="register" className="form card" defaults={values}>
        <ClaimOffer formId="register" />
        <NameFields />
        <CompanyFields />
        <p>
          {`Your page will also show ${company.address} and the phone number that you gave${company.openTo ? ", and say that pupils can ask you for work experience" : ""}. You can change any of it in your dashboard.`}
        </p>
        <Agreement adultsOnly />
        <SubmitRow busy="Saving...">Make my page</SubmitRow>
      </Form>
    </div>
  );
}
