import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeLength, kindLabels } from "~/features/encounters/encounter";
import { attendanceForm } from "~/features/encounters/encounter-forms";
import { AttendanceForm } from "~/features/encounters/record/attendance-form";
import { describeAudience } from "~/features/encounters/record/audience";
import { findEncounter, listExpected } from "~/features/encounters/record/find-encounters.server";
import { saveAttendance } from "~/features/encounters/record/record-encounter.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { formatDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  const encounter = orNotFound(await findEncounter(schoolId, args.params.id ?? ""));
  return {
    encounter,
    title: `${kindLabels[encounter.kind]} with ${encounter.employer}`,
    pupils: await listExpected(schoolId, encounter.id),
  };
}

export const handle = page<typeof loader>(({ title }) => ({ title }));

export const action = formAction(requireStaff, {
  schema: attendanceForm,
  async run({ actor, params: { id = "" }, value }) {
    await saveAttendance(actor, id, value);
    return done("/school/encounters", "Saved who came");
  },
});

export default function Encounter(): ReactNode {
  const { encounter, title, pupils } = useLoaderData<typeof loader>();
  const { id, heldOn, minutes, groups, came } = encounter;
  return (
    <>
      <PageHeader
        title={title}
        intro={`${formatDay(heldOn)}. ${describeLength(minutes)}. ${plural(came, "pupil")} came, from ${describeAudience(groups, heldOn)}.`}
        back={{ to: "/school/encounters", label: "Talks and visits" }}
      >
        <ButtonLink to={href("/school/encounters/:id/edit", id)} variant="secondary">
          Correct
        </ButtonLink>
        <ButtonLink to={href("/school/encounters/:id/delete", id)} variant="quiet">
          Delete
        </ButtonLink>
      </PageHeader>
      <AttendanceForm pupils={pupils} heldOn={heldOn} />
      <Outlet />
    </>
  );
}
