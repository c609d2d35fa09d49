import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { encounterForm } from "~/features/encounters/encounter-forms";
import { NoRoll } from "~/features/encounters/no-roll";
import { EncounterFields } from "~/features/encounters/record/encounter-fields";
import { listChoices } from "~/features/encounters/record/find-encounters.server";
import { recordEncounter } from "~/features/encounters/record/record-encounter.server";
import { forSchool, viewRequest } from "~/features/encounters/requests/find-requests.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { londonDay } from "~/lib/dates";
import type { FormValues } from "~/lib/forms/merge-edits";
import { href, queryOf } from "~/lib/href";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { HiddenField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

const title = "Record a talk or visit";

export const handle = page({ title });

export async function loader(args: LoaderFunctionArgs) {
  const staff = await requireStaff(args);
  const now = new Date();
  const requestId = queryOf(args.request).get("request");
  const request = requestId && orNotFound(await viewRequest(forSchool(staff), requestId, now));
  const defaults: FormValues = request
    ? {
        request: request.id,
        kind: request.kind,
        employer: request.name,
        heldOn: londonDay(new Date(request.startsAt)),
        minutes: String(request.minutes),
        years: [String(request.year7In)],
      }
    : { kind: "talk", heldOn: londonDay(now), minutes: "60" };
  return { defaults, choices: await listChoices(staff.schoolId), today: londonDay(now) };
}

export const action = formAction(requireStaff, {
  schema: encounterForm,
  async run({ actor, value }) {
    const id = await recordEncounter(actor, value, new Date());
    return done(href("/school/encounters/:id", id), "Recorded");
  },
});

export default function NewEncounter(): ReactNode {
  const { defaults, choices, today } = useLoaderData<typeof loader>();
  const hasRoll = choices.years.length > 0;
  return (
    <>
      <PageHeader title={title} back={{ to: "/school/encounters", label: "Talks and visits" }} />
      {!hasRoll && <NoRoll />}
      <Form id="encounter" className="card form" defaults={defaults} onlyIf={hasRoll}>
        <HiddenField name="request" />
        <EncounterFields choices={choices} today={today} />
        <SubmitRow busy="Recording...">Record it</SubmitRow>
      </Form>
    </>
  );
}
