import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { acceptOffer } from "~/features/applications/placements/accept-offer.server";
import { agree } from "~/features/applications/placements/agree.server";
import { offerAgain } from "~/features/applications/placements/cancel-placement.server";
import { consent, vouch } from "~/features/applications/placements/consent.server";
import { Cancellation, PlacementActions } from "~/features/applications/placements/page/actions";
import { Checklist } from "~/features/applications/placements/page/checklist";
import {
  Agreements,
  CareNote,
  Details,
  Reference,
} from "~/features/applications/placements/page/details";
import { OwnStep, Vouch } from "~/features/applications/placements/page/own-step";
import { Attendance, Proposal } from "~/features/applications/placements/page/week-steps";
import {
  acceptForm,
  agreeForm,
  consentForm,
  referenceForm,
  vouchForm,
} from "~/features/applications/placements/placement-forms";
import { remindOfNextSteps } from "~/features/applications/placements/remind.server";
import { keepAgreedTerms } from "~/features/applications/placements/set-terms.server";
import {
  addPlacementToCv,
  completePlacement,
  reportAttendance,
} from "~/features/applications/placements/the-week.server";
import {
  viewPlacement,
  type PlacementSummary,
} from "~/features/applications/placements/view-placement.server";
import { formActions } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { done, orNotFound, type Destination } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";
import { href, type Href } from "~/lib/href";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

const requireNamed = signInFirst({
  kind: "info",
  title: "Sign in to see this placement",
  text: "Use the address that we emailed. You do not need to have an account already.",
});

export async function loader(args: LoaderFunctionArgs) {
  const placement = await viewPlacement(await requireNamed(args), args.params.id ?? "", new Date());
  return {
    placement: orNotFound(placement, {
      title: "We cannot show you this placement",
      text: "If we emailed you about it, sign in with the address that we wrote to.",
      backTo: "/placements",
      backLabel: "Your placements",
    }),
  };
}

export const handle = page<typeof loader>(({ placement }) => ({
  title: `Work experience at ${placement.names.companyName}`,
  noindex: true,
}));

const backTo = (id: string, title: string, text?: string): Destination =>
  done(href("/placements/:id", id), title, text);

export const action = formActions(requireNamed, {
  remind: {
    schema: noFields,
    async run({ params: { id = "" }, actor }) {
      return backTo(
        id,
        "Reminder sent",
        `It went to: ${await remindOfNextSteps(actor, id, new Date())}.`,
      );
    },
  },
  accept: {
    schema: acceptForm,
    async run({ params: { id = "" }, actor, value }) {
      await acceptOffer(actor, id, value, new Date());
      return backTo(id, "Offer accepted");
    },
  },
  agree: {
    schema: agreeForm,
    async run({ params: { id = "" }, actor, value }) {
      await agree(actor, id, value.revision, new Date());
      return backTo(id, "Thank you. You have agreed");
    },
  },
  consent: {
    schema: consentForm,
    async run({ params: { id = "" }, actor, value }) {
      await consent(actor, id, value, new Date());
      return backTo(id, "Thank you. Your consent is recorded");
    },
  },
  vouch: {
    schema: vouchForm,
    async run({ params: { id = "" }, actor, value }) {
      await vouch(actor, id, value.consent, new Date());
      return backTo(id, "Thank you for checking");
    },
  },
  keep: {
    schema: noFields,
    async run({ params: { id = "" }, actor }) {
      await keepAgreedTerms(actor, id, new Date());
      return backTo(id, "It stays as it was agreed");
    },
  },
  attendance: {
    schema: z.object({ intent: z.enum(["absent", "arrived"]) }),
    async run({ params: { id = "" }, actor, value }) {
      await reportAttendance(actor, id, value.intent === "absent", new Date());
      return backTo(id, "We have sent word");
    },
  },
  reference: {
    schema: referenceForm,
    async run({ params: { id = "" }, actor, value }) {
      await completePlacement(actor, id, value, new Date());
      return backTo(id, "Reference sent");
    },
  },
  again: {
    schema: noFields,
    async run({ params: { id = "" }, actor }) {
      await offerAgain(actor, id, new Date());
      return backTo(id, "Offered again");
    },
  },
  cv: {
    schema: noFields,
    async run({ params: { id = "" }, actor }) {
      const isAdded = await addPlacementToCv(actor, id, new Date());
      return done("/account/cv", isAdded ? "Added to your CV" : "It is already on your CV");
    },
  },
});

function wayBack({ id, viewpoint }: PlacementSummary): { to: Href; label: string } {
  if (viewpoint === "pupil")
    return { to: href("/account/applications/:id", id), label: "Application and messages" };
  if (viewpoint === "employer")
    return { to: href("/dashboard/applications/:id", id), label: "Application and messages" };
  if (viewpoint === "admin")
    return { to: href("/admin/applications/:id", id), label: "Application" };
  return { to: "/placements", label: "Placements" };
}

export default function Placement(): ReactNode {
  const { placement } = useLoaderData<typeof loader>();
  const { names, title } = placement;
  return (
    <div className="container-narrow page stack">
      <PageHeader
        title={`${names.fullName} at ${names.companyName}`}
        intro={title}
        back={wayBack(placement)}
      />
      <Attendance placement={placement} />
      <Reference placement={placement} />
      <Checklist placement={placement}>
        <Cancellation placement={placement} />
        <PlacementActions placement={placement} />
      </Checklist>
      <CareNote placement={placement} />
      <Vouch placement={placement} />
      <Proposal placement={placement} />
      <Details placement={placement} />
      <OwnStep placement={placement} />
      <Agreements placement={placement} />
      <Outlet />
    </div>
  );
}
