import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listPupils } from "~/features/schools/pupils/list-pupils.server";
import { detailLabels, listName } from "~/features/schools/pupils/pupil";
import { yearOptions } from "~/features/schools/pupils/pupil-fields";
import { requireStaff } from "~/http/guards.server";
import { href, queryOf } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { EmptyState } from "~/ui/content/empty-state";
import { Table } from "~/ui/content/table";
import { FilterForm, SearchFilter, SelectFilter } from "~/ui/form/filter-form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Pupils" });

export async function loader(args: LoaderFunctionArgs) {
  return listPupils((await requireStaff(args)).schoolId, queryOf(args.request), new Date());
}

export default function Pupils(): ReactNode {
  const { pupils, years, onRoll, leavers } = useLoaderData<typeof loader>();
  const ways = (
    <>
      <ButtonLink to="/school/pupils/import">Import your roll</ButtonLink>
      <ButtonLink to="/school/pupils/new" variant="secondary">
        Add a pupil
      </ButtonLink>
    </>
  );
  if (onRoll + leavers === 0) {
    return (
      <>
        <PageHeader title="Pupils" />
        <EmptyState title="Nobody is on your roll yet" icon="people">
          <p>
            Export a list of pupils from your school's system, as CSV or Excel, and import it here.
          </p>
          <div className="cluster">{ways}</div>
        </EmptyState>
      </>
    );
  }
  return (
    <>
      <PageHeader title="Pupils" intro={`Your roll has ${plural(onRoll, "pupil")}.`}>
        {ways}
        <ButtonLink to="/school/pupils.csv" variant="quiet">
          Download CSV
        </ButtonLink>
      </PageHeader>
      <FilterForm>
        <SearchFilter name="q" label="Name, tutor group or ID" />
        <SelectFilter name="year" label="Year" all="All years" options={yearOptions(years)} />
        {leavers > 0 && (
          <SelectFilter
            name="show"
            label="Show"
            all="On the roll"
            options={[{ value: "left", label: "Those who have left" }]}
          />
        )}
      </FilterForm>
      {pupils.total === 0 ? (
        <EmptyState title="No pupils match" icon="search">
          <Link to="/school/pupils">Show the whole roll</Link>
        </EmptyState>
      ) : (
        <Table
          caption="Pupils"
          rows={pupils.items}
          columns={[
            {
              header: "Pupil",
              cell: (pupil) => (
                <Link to={href("/school/pupils/:id", pupil.id)}>{listName(pupil)}</Link>
              ),
            },
            {
              header: "Year and group",
              cell: ({ year, tutorGroup }) =>
                [year ? `Year ${year}` : "No year", tutorGroup].filter(Boolean).join(", "),
            },
            { header: detailLabels.schoolRef, cell: ({ schoolRef }) => schoolRef ?? "None" },
            { header: detailLabels.parentEmail, cell: ({ parentEmail }) => parentEmail ?? "None" },
          ]}
        />
      )}
      <Pager page={pupils} />
    </>
  );
}
