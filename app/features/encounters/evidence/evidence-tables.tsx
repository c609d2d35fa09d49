import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { href, withQuery } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { Badge } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { Link } from "~/ui/links/link";
import { inDays } from "../encounter";
import type { PupilEvidence, YearEvidence } from "./count-evidence.server";
import { guaranteedDays, stageFor, stages } from "./guarantee";

export const yearLabel = (year: number | null): string =>
  year === null ? "No year given" : `Year ${year}`;

/** How a year is written in the page's address. */
export const yearKey = (year: number | null): string => String(year ?? "none");

function Figure({ value, note }: { value: number | string; note?: string | false }): ReactNode {
  return (
    <>
      {value.toLocaleString("en-GB")} {note && <small>{note}</small>}
    </>
  );
}

const have = (pupils: number): string => plural(pupils, "pupil has", "pupils have");

export function YearTable({ years }: { years: YearEvidence[] }): ReactNode {
  return (
    <Table
      caption="By year group"
      rows={years}
      columns={[
        {
          header: "Year",
          cell: ({ year, pupils }) => (
            <>
              <Link to={withQuery("/school/evidence#pupils", { year: yearKey(year) })}>
                {yearLabel(year)}
              </Link>{" "}
              <small>{plural(pupils, "pupil")}</small>
            </>
          ),
        },
        {
          header: "Encounters this year",
          cell: (row) => (
            <Figure value={row.thisYear} note={`${have(row.withNoneThisYear)} none`} />
          ),
        },
        {
          header: "Workplaces so far",
          cell: (row) => (
            <Figure value={row.workplaces} note={`${have(row.withNoWorkplace)} none`} />
          ),
        },
        {
          header: "Days towards the guarantee",
          cell: ({ year, minutes, withAllDays }) =>
            year !== null && (
              <Figure
                value={inDays(minutes)}
                note={`${have(withAllDays)} reached ${guaranteedDays}`}
              />
            ),
        },
      ]}
    />
  );
}

function Days({ pupil }: { pupil: PupilEvidence }): ReactNode {
  if (pupil.year === null) return "Needs their year";
  const stage = stageFor(pupil.year);
  return (
    <Figure
      value={`${inDays(pupil[stage])} of ${guaranteedDays}`}
      note={
        stage === "later" && pupil.early > 0 && `${inDays(pupil.early)} in ${stages.early.label}`
      }
    />
  );
}

export function PupilTable({ pupils }: { pupils: PupilEvidence[] }): ReactNode {
  return (
    <Table
      caption="By pupil"
      rows={pupils}
      columns={[
        {
          header: "Pupil",
          cell: (pupil) => (
            <>
              <Link to={href("/school/evidence/:id", pupil.id)}>{fullName(pupil)}</Link>{" "}
              <small>{[yearLabel(pupil.year), pupil.tutorGroup].filter(Boolean).join(", ")}</small>
            </>
          ),
        },
        {
          header: "Encounters this year",
          cell: ({ thisYear }) => thisYear || <Badge tone="warning">None</Badge>,
        },
        { header: "Workplaces so far", cell: ({ workplaces }) => workplaces },
        { header: "Days towards the guarantee", cell: (pupil) => <Days pupil={pupil} /> },
      ]}
    />
  );
}
