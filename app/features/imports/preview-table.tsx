import type { ReactNode } from "react";
import { Badge, type Tone } from "~/ui/badge";
import { Table } from "~/ui/table";
import { type Outcome, outcomeLabels, type RowPreview } from "./import-preview";

const tones: Record<Outcome, Tone> = { new: "success", duplicate: "neutral", wrong: "danger" };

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
              <p className="quiet small">Row {number}</p>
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
      ]}
    />
  );
}
