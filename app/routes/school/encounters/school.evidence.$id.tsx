import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeLength, kindLabels } from "~/features/encounters/encounter";
import { yearLabel } from "~/features/encounters/evidence/evidence-tables";
import { findPupilRecord } from "~/features/encounters/evidence/pupil-records.server";
import { requireStaff } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { Table } from "~/ui/content/table";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "A pupil's encounters" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  const wanted = parsePage(queryOf(args.request).get("page"));
  return orNotFound(await findPupilRecord(schoolId, args.params.id ?? "", wanted));
}

export default function PupilRecord(): ReactNode {
  const { name, met } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={name} back={{ to: "/school/evidence", label: "Evidence" }} />
      {met.total === 0 ? (
        <EmptyState title="Nothing recorded yet" icon="calendar">
          <p>
            <Link to="/school/encounters/new">Record a talk or visit</Link> that they came to.
          </p>
        </EmptyState>
      ) : (
        <Table
          caption="Encounters"
          rows={met.items}
          columns={[
            {
              header: "What",
              cell: ({ id, kind, employer }) =>
                kind === "placement" ? (
                  `Placement at ${employer}`
                ) : (
                  <Link to={href("/school/encounters/:id", id)}>
                    {kindLabels[kind]} with {employer}
                  </Link>
                ),
            },
            { header: "Date", cell: ({ heldOn }) => formatDate(heldOn) },
            { header: "When in", cell: ({ year }) => yearLabel(year) },
            { header: "Length", cell: ({ minutes }) => describeLength(minutes) },
          ]}
        />
      )}
      <Pager page={met} />
    </>
  );
}
