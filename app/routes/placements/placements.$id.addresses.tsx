import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { mendAddresses } from "~/features/placements/family/addresses.server";
import {
  GuardianField,
  HostEmailField,
  HostNameFields,
} from "~/features/placements/family/family-fields";
import { addressesForm } from "~/features/placements/family/family-forms";
import { findPlacement } from "~/features/placements/find-placement.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Mend an address" });

export async function loader(args: LoaderFunctionArgs) {
  const found = await findPlacement(await requireActor(args), args.params.id ?? "", new Date());
  const { id, host, adults, state, terms, isStaff } = orNotFound(
    found?.foundByFamily && (found.viewpoint === "pupil" || found.isStaff) ? found : null,
  );
  return {
    back: href("/placements/:id", id),
    isStaff,
    asksHost: host.contact !== null && state === "arranging",
    hasAnswered: terms !== null,
    defaults: {
      companyName: host.name,
      contactName: host.contact?.name,
      contactEmail: host.contact?.email,
      guardianEmail: adults.parent,
    },
  };
}

export const action = formAction(requireActor, {
  schema: addressesForm,
  async run({ params: { id = "" }, actor, value }) {
    await mendAddresses(actor, id, value, new Date());
    return done(href("/placements/:id", id), "Saved");
  },
});

export default function Addresses(): ReactNode {
  const { back, isStaff, asksHost, hasAnswered, defaults } = useLoaderData<typeof loader>();
  const warning = "The firm has answered. If you change this, everybody starts again.";
  return (
    <ConfirmDialog
      title="Mend an address"
      closeTo={back}
      confirm="Save"
      variant="primary"
      defaults={defaults}
    >
      <p>We write to a new address as soon as it is their turn. The old one loses its access.</p>
      {asksHost && !hasAnswered && <HostNameFields />}
      {asksHost && <HostEmailField hint={hasAnswered ? warning : undefined} />}
      <GuardianField ifBlank={isStaff ? "With none, you record consent on paper." : null} />
    </ConfirmDialog>
  );
}
