import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { countEvidence, totalByYear } from "~/features/encounters/evidence/count-evidence.server";
import {
  PupilTable,
  yearKey,
  yearLabel,
  YearTable,
} from "~/features/encounters/evidence/evidence-tables";
import { NoRoll } from "~/features/encounters/no-roll";
import { schoolYearOf } from "~/features/schools/school-year";
import { requireStaff } from "~/http/guards.server";
import { formatDate, londonDay } from "~/lib/dates";
import { queryOf, withQuery } from "~/lib/href";
import { pageOf, parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { classNames } from "~/ui/class-names";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";
import { PrintButton } from "~/ui/links/print-button";

export const handle = page({ title: "Evidence" });

const pageSize = 50;

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId, school } = await requireStaff(args);
  const query = queryOf(args.request);
  const now = new Date();
  const roll = await countEvidence(schoolId, now);
  const years = totalByYear(roll);
  const chosen = years.find(({ year }) => yearKey(year) === query.get("year")) ?? null;
  const listed = chosen ? roll.filter(({ year }) => year === chosen.year) : roll;
  const size = query.has("all") ? Math.max(listed.length, 1) : pageSize;
  const pupils = pageOf(listed, parsePage(query.get("page")), size);
  return { school: school.name, today: londonDay(now), years, chosen, pupils };
}

export default function Evidence(): ReactNode {
  const { school, today, years, chosen, pupils } = useLoaderData<typeof loader>();
  if (years.length === 0) {
    return (
      <>
        <PageHeader title="Evidence" />
        <NoRoll />
      </>
    );
  }
  // Part of a list would mislead on paper.
  const isWhole = pupils.pageCount === 1;
  const everybody = withQuery("/school/evidence#pupils", {
    year: chosen && yearKey(chosen.year),
    all: "1",
  });
  return (
    <>
      <PageHeader
        title="Evidence"
        intro={`What ${school} has recorded, for Gatsby benchmarks 5 and 6. This year is ${formatDate(`${schoolYearOf(today)}-09-01`)} to ${formatDate(today)}.`}
      >
        <PrintButton />
        <ButtonLink to="/school/evidence.csv" variant="secondary" icon="download">
          Export CSV
        </ButtonLink>
      </PageHeader>
      <section className="evidence stack-small">
        <h2>By year group</h2>
        <YearTable years={years} />
        <p className="quiet small">
          An encounter is one pupil at a talk, visit, fair, mock interview or completed placement.
          Visits and placements are experiences of workplaces. The work experience guarantee asks
          for five days in Years 7 to 9, where both count, and five days of placement in Years 10
          and 11. Five hours of visits make a day. These figures do not say that a benchmark is met:
          the school judges whether each encounter was meaningful.
        </p>
      </section>
      <section id="pupils" className={classNames("evidence stack-small", !isWhole && "no-print")}>
        <h2>
          {chosen ? yearLabel(chosen.year) : "Every pupil"}, with those who have had none first
        </h2>
        <p className="cluster no-print">
          {chosen && <Link to="/school/evidence#pupils">Show every year</Link>}
          {!isWhole && (
            <Link to={everybody}>List all {plural(pupils.total, "pupil")}, to print them too</Link>
          )}
        </p>
        <PupilTable pupils={pupils.items} />
        <Pager page={pupils} />
      </section>
    </>
  );
}
