import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import {
  funderReport,
  readPeriod,
  type FigureTable,
} from "~/features/figures/funder-report.server";
import { requireAdmin } from "~/http/guards.server";
import { formatDate } from "~/lib/dates";
import { queryOf, withQuery } from "~/lib/href";
import { site } from "~/site";
import { Callout } from "~/ui/content/callout";
import { FilterForm } from "~/ui/form/filter-form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ExportLink, Link } from "~/ui/links/link";
import { PrintButton } from "~/ui/links/print-button";

export const handle = page({ title: "Figures for a funder" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const period = readPeriod(queryOf(args.request), new Date());
  return { ...period, tables: await funderReport(period) };
}

function FiguresTable({ title, columns, rows }: FigureTable): ReactNode {
  return (
    <table className="figures">
      <thead>
        <tr>
          {[title, ...columns].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, figures }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {figures.map((figure, at) => (
              <td key={at}>{figure.toLocaleString("en-GB")}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Figures(): ReactNode {
  const { from, to, problem, tables } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={`${site.name} in figures`}
        intro={`${formatDate(from)} to ${formatDate(to)}`}
      >
        <PrintButton />
        <ExportLink to={withQuery("/admin/figures/report.csv", { from, to })} />
      </PageHeader>
      {problem && <Callout tone="warning" title={`${problem} These are the last twelve months.`} />}
      <FilterForm label="Period" submitLabel="Show" className="no-print">
        {Object.entries({ from, to }).map(([name, value]) => (
          <div className="field" key={name}>
            <label className="field-label" htmlFor={name}>
              {name === "from" ? "First day" : "Last day"}
            </label>
            <input className="input" type="date" id={name} name={name} defaultValue={value} />
          </div>
        ))}
      </FilterForm>
      <div className="card stack">
        {tables.map(
          (table) => table.rows.length > 0 && <FiguresTable key={table.title} {...table} />,
        )}
        <p className="quiet small">
          So that no child can be picked out, people, applications, hires and placements are counted
          in fives, and any left over are carried forward. A total is within four of the true
          number. Each five goes to the town, sector, job type and school with the most still to
          count, so those rows are rougher, and a 0 there can stand for a few. Jobs are exact. A
          pupil counts once for each talk, visit, fair or mock interview that they came to, until
          their school is deleted.
        </p>
        <p className="quiet small">
          A person counts when they sign up to find work, and again if they apply a year or more
          after they last counted. Parents and teachers do not count. Deleted applications still do,
          but not deleted accounts, or deleted or suspended jobs. A job counts on the day that it
          last opened. Views and presses are counted without cookies, so they are not people.
        </p>
      </div>
      <p className="no-print">
        <Link to="/admin/marketing.csv">Export the adults who agreed to marketing</Link>. Do so
        afresh each time, as people can take that back.
      </p>
    </>
  );
}
