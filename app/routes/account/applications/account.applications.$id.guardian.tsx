import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { guardianForm } from "~/features/applications/application-forms";
import { findSent } from "~/features/applications/find-application.server";
import { GuardianField } from "~/features/applications/guardians/guardian-fields";
import { nameGuardian } from "~/features/applications/guardians/name-guardian.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Change your parent or teacher" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const { guardianEmail } = orNotFound(await findSent(actor, args.params.id ?? ""));
  return { guardianEmail };
}

export const action = formAction(requireActor, {
  schema: guardianForm,
  async run({ params: { id = "" }, actor, value }) {
    await nameGuardian(actor, value.guardianEmail, new Date(), id);
    return done(href("/account/applications/:id", id), "Parent or teacher saved");
  },
});

export default function ChangeGuardian(): ReactNode {
  const { guardianEmail } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title="Who should get copies?"
      confirm="Save address"
      variant="primary"
      defaults={{ guardianEmail }}
    >
      <p>
        We send them everything so far.
        {guardianEmail && " We also tell the old address that it has been replaced."}
      </p>
      <GuardianField />
    </ConfirmDialog>
  );
}
