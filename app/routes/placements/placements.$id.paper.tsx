import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { paperConsentForm } from "~/features/placements/family/family-forms";
import { recordPaperConsent } from "~/features/placements/family/paper-consent.server";
import { findPlacement } from "~/features/placements/find-placement.server";
import { CareFields } from "~/features/placements/page/own-step";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { href } from "~/lib/href";
import { Checkbox } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { HiddenField, TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Consent on paper" });

export async function loader(args: LoaderFunctionArgs) {
  const found = await findPlacement(await requireActor(args), args.params.id ?? "", new Date());
  const { id, revision, pupil } = orNotFound(found?.isStaff ? found : null);
  return { back: href("/placements/:id", id), revision, firstName: pupil.firstName };
}

export const action = formAction(requireActor, {
  schema: paperConsentForm,
  async run({ params: { id = "" }, actor, value }) {
    await recordPaperConsent(actor, id, value, new Date());
    return done(href("/placements/:id", id), "Consent recorded");
  },
});

export default function PaperConsent(): ReactNode {
  const { back, revision, firstName } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title="Consent on paper"
      closeTo={back}
      confirm="Record consent"
      variant="primary"
      defaults={{ revision }}
    >
      <p>Print the placement's page for them to sign, and keep it. We record that you saw it.</p>
      <HiddenField name="revision" />
      <TextField name="parentName" label="Who signed it" autoComplete="off" />
      <CareFields isOwn={false} />
      <Checkbox
        name="isSigned"
        label={`${firstName}'s parent or carer has seen these details, and signed their consent`}
      />
    </ConfirmDialog>
  );
}
