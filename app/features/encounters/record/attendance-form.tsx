import type { ReactNode } from "react";
import { Radios } from "~/ui/form/choices";
import { useControl } from "~/ui/form/field";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { describeGroup } from "./audience";
import type { ExpectedPupil } from "./find-encounters.server";

interface AttendanceProps {
  pupils: ExpectedPupil[];
  heldOn: string;
}

const meanings = [
  { value: "absent", label: "Were absent" },
  { value: "came", label: "Are the only ones who came" },
];

function PupilTicks({ pupils, heldOn }: AttendanceProps): ReactNode {
  const ticked = new Set(useControl({ name: "pupils" }).values);
  const groups = new Map<string, ExpectedPupil[]>();
  for (const pupil of pupils) {
    const label = describeGroup(pupil, heldOn);
    groups.set(label, [...(groups.get(label) ?? []), pupil]);
  }
  return (
    <div className="stack">
      {[...groups].map(([label, members]) => (
        <details
          key={label}
          className="folded-section"
          open={groups.size === 1 || members.some(({ id }) => ticked.has(id))}
        >
          <summary>{label}</summary>
          <div className="pupil-ticks" role="group" aria-label={label}>
            {members.map(({ id, name }) => (
              <label className="choice" key={id}>
                <input type="checkbox" name="pupils" value={id} defaultChecked={ticked.has(id)} />
                <span>{name}</span>
              </label>
            ))}
          </div>
        </details>
      ))}
    </div>
  );
}

/** Staff tick whichever are fewer: the absent from an assembly, or the eight who went on a visit. */
export function AttendanceForm({ pupils, heldOn }: AttendanceProps): ReactNode {
  const mostCame = pupils.filter(({ absent }) => absent).length * 2 <= pupils.length;
  const defaults = {
    ticked: mostCame ? "absent" : "came",
    pupils: pupils.filter(({ absent }) => absent === mostCame).map(({ id }) => id),
  };
  return (
    <Form id="attendance" className="card form" defaults={defaults} onlyIf={pupils.length > 0}>
      <h2>Was anybody absent?</h2>
      <div className="choices-inline">
        <Radios name="ticked" label="The pupils that I tick" options={meanings} />
      </div>
      <PupilTicks pupils={pupils} heldOn={heldOn} />
      <SubmitRow busy="Saving...">Save who came</SubmitRow>
    </Form>
  );
}
