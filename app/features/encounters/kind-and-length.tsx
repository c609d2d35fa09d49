import type { ReactNode } from "react";
import { Radios, SelectField } from "~/ui/form/choices";
import { useControl } from "~/ui/form/field";
import { describeLength, eventKinds, kindLabels, lengths } from "./encounter";

const kindOptions = eventKinds.map((value) => ({ value, label: kindLabels[value] }));

export function KindField(): ReactNode {
  return (
    <div className="choices-inline">
      <Radios name="kind" label="Kind" options={kindOptions} />
    </div>
  );
}

export function LengthField(): ReactNode {
  // A record's own length is offered too, so that correcting something else cannot change it.
  const own = Number(useControl({ name: "minutes" }).value);
  const options = (own > 0 && !lengths.includes(own) ? [...lengths, own] : lengths).map((each) => ({
    value: String(each),
    label: describeLength(each),
  }));
  return <SelectField name="minutes" label="Length" options={options} />;
}
