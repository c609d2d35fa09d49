import type { ReactNode } from "react";
import { SelectField } from "~/ui/form/choices";
import { TextField } from "~/ui/form/text-field";
import { yearGroups } from "../school-year";

const years = yearGroups.map((year) => ({
  value: String(year),
  label: `All who are now in Year ${year}`,
}));

export function GroupFields(): ReactNode {
  return (
    <>
      <TextField name="name" label="Name" hint="Such as Year 10." />
      <SelectField
        name="year"
        label="Who is in it"
        options={years}
        placeholder="Only those who join by its link"
        optional
      />
      <div className="form-row">
        <TextField name="startsOn" label="First day of work experience" type="date" />
        <TextField name="endsOn" label="Last day" type="date" />
      </div>
    </>
  );
}
