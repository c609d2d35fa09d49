import type { ReactNode } from "react";
import { Badge, type Tone } from "~/ui/content/badge";
import { Submit } from "~/ui/form/submit";
import { Table } from "~/ui/content/table";
import { type Outcome, outcomeLabels, type RowPreview } from "./import-preview";

const tones: Record<Outcome, Tone> = {
  new: "success",
  filled: "success",
  duplicate: "neutral",
  dissolved: "neutral",
  wrong: "danger",
  leftOut: "warning",
};

/** A button and not a tick box, so that a choice is not lost by turning the page. */
function RowButton({ number, outcome }: RowPreview): ReactNode {
  if (["duplicate", "dissolved", "wrong"].includes(outcome)) return null;
  const [name, label] = outcome === "leftOut" ? ["putBack", "Put back"] : ["leaveOut", "Leave out"];
  return (
    <Submit name={name} intent={String(number)} variant="secondary" small>
      {label}
      <span className="visually-hidden"> row {number}</span>
    </Submit>
  );
}

/** Goes inside the form of choices. */
export function PreviewTable({ rows }: { rows: RowPreview[] }): ReactNode {
  return (
    <Table
      caption="The rows of the file"
      rows={rows}
      columns={[
        {
          header: "Company",
          cell: ({ number, name }) => (
            <>
              {name || "No name"}
              <p id={`row-${number}`} className="quiet small">
                Row {number}
              </p>
            </>
          ),
        },
        {
          header: "Result",
          cell: ({ outcome }) => <Badge tone={tones[outcome]}>{outcomeLabels[outcome]}</Badge>,
        },
        {
          header: "Details",
          cell: ({ notes, details }) => (
            <>
              {notes.map((note) => (
                <p key={note} className="paragraphs">
                  {note}
                </p>
              ))}
              {details && <p className="quiet small paragraphs">{details}</p>}
            </>
          ),
        },
        { header: "Change", hideHeader: true, cell: (row) => <RowButton {...row} /> },
      ]}
    />
  );
}
