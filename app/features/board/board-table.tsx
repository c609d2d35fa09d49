import type { ReactNode } from "react";
import { placementDates } from "~/features/jobs/advert";
import { formatDay } from "~/lib/dates";
import { href, withQuery } from "~/lib/href";
import { Badge } from "~/ui/content/badge";
import { Table, type Column } from "~/ui/content/table";
import { Link } from "~/ui/links/link";
import { describeClass } from "./board-filter";
import type { BoardPupil } from "./read-board.server";
import { needsPlace, stages } from "./stages";

function Where({ current: [first, ...others] }: BoardPupil): ReactNode {
  if (!first) return null;
  return (
    <>
      <Link to={href("/placements/:id", first.id)}>{first.host}</Link>
      {others
        .filter(({ state }) => state !== "cancelled")
        .map(({ id, host, stage }) => (
          <div key={id} className="quiet small">
            Also <Link to={href("/placements/:id", id)}>{host}</Link>: {stages[stage].label}
          </div>
        ))}
    </>
  );
}

function When({ current: [first] }: BoardPupil): ReactNode {
  if (!first) return null;
  return (
    <div className="board-cell">
      {placementDates(first) ?? "No dates yet"}
      {first.isOutsideWeek && <Badge tone="warning">Not the group's dates</Badge>}
      {first.absences.length > 0 && (
        <>
          <Badge tone="danger">Did not arrive</Badge>
          <span className="small">{first.absences.map(formatDay).join(", ")}</span>
        </>
      )}
    </div>
  );
}

function Next({ id, name, stage, current: [first] }: BoardPupil): ReactNode {
  const whose = <span className="visually-hidden">: {name}</span>;
  return (
    <div className="board-cell">
      <Badge tone={stages[stage].tone}>{stages[stage].label}</Badge>
      {needsPlace(stage) && (
        <Link to={withQuery("/placements/new", { pupil: id })}>Add a placement{whose}</Link>
      )}
      {first?.next && <span className="quiet small">{first.next.words}</span>}
      {first?.next?.party === "teacher" && (
        <Link to={href("/placements/:id", first.id)}>Your turn{whose}</Link>
      )}
    </div>
  );
}

const columns: Column<BoardPupil>[] = [
  {
    header: "Pupil",
    cell: (pupil) => (
      <>
        <Link to={href("/school/evidence/:id", pupil.id)}>{pupil.name}</Link>{" "}
        <div className="quiet small">{describeClass(pupil)}</div>
      </>
    ),
  },
  { header: "Where", cell: (pupil) => <Where {...pupil} /> },
  { header: "When", cell: (pupil) => <When {...pupil} /> },
  { header: "Next step", cell: (pupil) => <Next {...pupil} /> },
];

export function BoardTable({ pupils }: { pupils: BoardPupil[] }): ReactNode {
  return <Table caption="Pupils and their placements" rows={pupils} columns={columns} />;
}
