import type { ReactNode } from "react";
import { retention } from "~/lib/retention";
import { Checkbox, optionsFrom, Radios } from "~/ui/form/choices";
import { TextField } from "~/ui/form/text-field";
import { ageBandLabels } from "./account";

export function NameFields(): ReactNode {
  return (
    <div className="form-row">
      <TextField name="firstName" label="First name" autoComplete="given-name" />
      <TextField name="lastName" label="Last name" autoComplete="family-name" />
    </div>
  );
}

const ageHint =
  "This tells us which jobs you can apply for. We never ask for your date of birth. You must be at least 13.";

export function AgeBandField({ hint = ageHint }: { hint?: string }): ReactNode {
  return (
    <Radios
      name="ageBand"
      label="Which describes you?"
      hint={hint}
      options={optionsFrom(ageBandLabels)}
    />
  );
}

export function SharedComputerField(): ReactNode {
  return (
    <Checkbox
      name="sharedComputer"
      label="This is a shared computer"
      hint={`We will sign you out when you close the browser, or after ${retention.sharedSessionHours} hours.`}
    />
  );
}
