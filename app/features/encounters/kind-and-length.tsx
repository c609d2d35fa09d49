import type { ReactNode } from "react";
import { Radios, SelectField } from "~/ui/form/choices";
import { describeLength, eventKinds, kindLabels, lengths } from "./encounter";

const kindOptions = eventKinds.map((value) => ({ value, label: kindLabels[value] }));
const lengthOptions = lengths.map((each) => ({ value: String(each), label: describeLength(each) }));

export function KindField(): ReactNode {
  return (
    <div className="choices-inline">
      <Radios name="kind" label="Kind" options={kindOptions} />
    </div>
  );
}

export function LengthField(): ReactNode {
  return <SelectField name="minutes" label="Length" options={lengthOptions} />;
}
