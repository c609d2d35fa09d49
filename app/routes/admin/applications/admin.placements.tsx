import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { chasing } from "~/features/placements/placement";
import { listStuck, type StuckPlacement } from "~/features/placements/waiting.server";
import { requireAdmin } from "~/http/guards.server";
import { formatDate, formatDay } from "~/lib/dates";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import type { Serialized } from "~/lib/serialized";
import { RecordLink } from "~/screens/console/record-parts";
import { EmptyState } from "~/ui/content/empty-state";
import { Table, type Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";

export const handle = page({ title: "Stuck placements" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return { stuck: await listStuck(parsePage(queryOf(args.request).get("page")), new Date()) };
}

const columns: Column<Serialized<StuckPlacement>>[] = [
  {
    header: "Pupil",
    cell: ({ id, pupil, host }) => (
      <RecordLink to={href("/placements/:id", id)} note={host}>
        {pupil}
      </RecordLink>
    ),
  },
  { header: "Starts", cell: ({ startsOn }) => (startsOn ? formatDay(startsOn) : "No dates yet") },
  {
    header: "Waiting until",
    cell: ({ waitingFor, waitingSince }) => (
      <>
        {waitingFor.join("; ")}
        {waitingSince && <div className="quiet small">{`Since ${formatDate(waitingSince)}`}</div>}
      </>
    ),
  },
  {
    header: "Who can help",
    cell: ({ school, teacherEmail }) =>
      teacherEmail ? (
        <a href={`mailto:${teacherEmail}`}>{school ?? teacherEmail}</a>
      ) : (
        (school ?? "No school")
      ),
  },
];

export default function StuckPlacements(): ReactNode {
  const { stuck } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Stuck placements"
        intro={`Each has waited ${chasing.stuckDays} days for one step, or starts within ${chasing.soonDays} days and is not confirmed.`}
      />
      {stuck.total > 0 ? (
        <Table caption="Stuck placements" rows={stuck.items} columns={columns} />
      ) : (
        <EmptyState title="Nothing is stuck" icon="check">
          <p>Look again in the weeks before a school's pupils go out.</p>
        </EmptyState>
      )}
      <Pager page={stuck} />
    </>
  );
}
