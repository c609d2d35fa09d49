import type { ReactNode } from "react";
import { type Option, SelectField } from "~/ui/form/choices";
import { TextField } from "~/ui/form/text-field";
import { yearGroups } from "../school-year";
import { detailLabels } from "./pupil";

export function yearOptions(years = yearGroups): Option[] {
  return years.map((year) => ({ value: String(year), label: `Year ${year}` }));
}

/** `year` is theirs now. It may be Year 6, in the summer before they start. */
export function PupilFields({ year }: { year?: number | null }): ReactNode {
  const years = [...new Set([...yearGroups, year ?? 7])].sort((a, b) => a - b);
  return (
    <>
      <TextField name="firstName" label={detailLabels.firstName} autoComplete="off" />
      <TextField name="lastName" label={detailLabels.lastName} autoComplete="off" />
      <SelectField
        name="year"
        label={detailLabels.year7In}
        hint="Everybody moves up on 1 September."
        options={yearOptions(years)}
        placeholder="Choose a year"
      />
      <TextField name="tutorGroup" label={detailLabels.tutorGroup} optional />
      <TextField
        name="schoolRef"
        label={detailLabels.schoolRef}
        hint="The one in your school's system, so that the next import finds them."
        autoComplete="off"
        optional
      />
      <TextField name="email" type="email" label={detailLabels.email} autoComplete="off" optional />
      <TextField
        name="parentEmail"
        type="email"
        label={detailLabels.parentEmail}
        autoComplete="off"
        optional
      />
    </>
  );
}
