import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { ageBandLabels, ageBands, nameOrAddress } from "~/features/accounts/account";
import { findAccount } from "~/features/accounts/console/find-account.server";
import { correctAge } from "~/features/applications/guardians/change-age.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { recordLoader } from "~/screens/console/loaders.server";
import { optionsFrom, Radios } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Correct age group" });

export const loader = recordLoader(findAccount);

export const action = formAction(requireAdmin, {
  schema: z.object({ ageBand: z.enum(ageBands, "Choose their age group.") }),
  async run({ params: { id = "" }, actor, value }) {
    await correctAge(actor.id, id, value.ageBand, new Date());
    return done(href("/admin/profiles/:id", id), "Age group corrected");
  },
});

export default function CorrectAge(): ReactNode {
  const person = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Correct age group" confirm="Save age group" variant="primary">
      <p>
        First check with a parent or the school of {nameOrAddress(person)}. Once you say that they
        have finished Year 11, companies that knew them as school age see their contact details on
        new applications, and no adult gets copies. We tell the adults whom they have named.
      </p>
      <Radios name="ageBand" label="Their age group" options={optionsFrom(ageBandLabels)} />
    </ConfirmDialog>
  );
}
