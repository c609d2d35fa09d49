import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { encounterForm } from "~/features/encounters/encounter-forms";
import { splitGroups } from "~/features/encounters/record/audience";
import { EncounterFields } from "~/features/encounters/record/encounter-fields";
import { findEncounter, listChoices } from "~/features/encounters/record/find-encounters.server";
import { correctEncounter } from "~/features/encounters/record/record-encounter.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

const title = "Correct this record";

export const handle = page({ title });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  const encounter = orNotFound(await findEncounter(schoolId, args.params.id ?? ""));
  const choices = await listChoices(schoolId, encounter.groups);
  return { encounter, choices, today: londonDay(new Date()) };
}

export const action = formAction(requireStaff, {
  schema: encounterForm,
  async run({ actor, params: { id = "" }, value }) {
    await correctEncounter(actor, id, value, new Date());
    return done(href("/school/encounters/:id", id), "Corrected");
  },
});

export default function CorrectEncounter(): ReactNode {
  const { encounter, choices, today } = useLoaderData<typeof loader>();
  const { id, kind, employer, heldOn, minutes, groups } = encounter;
  const defaults = { kind, employer, heldOn, minutes: String(minutes), ...splitGroups(groups) };
  return (
    <>
      <PageHeader title={title} back={{ to: href("/school/encounters/:id", id), label: "Back" }} />
      <Form id="encounter" className="card form" defaults={defaults}>
        <EncounterFields choices={choices} today={today} />
        <SubmitRow busy="Saving...">Save changes</SubmitRow>
      </Form>
    </>
  );
}
