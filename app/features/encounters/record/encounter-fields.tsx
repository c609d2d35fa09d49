import type { ReactNode } from "react";
import { Checkboxes, type Option } from "~/ui/form/choices";
import { useControl } from "~/ui/form/field";
import { FoldedSection } from "~/ui/form/form-section";
import { TextField } from "~/ui/form/text-field";
import { KindField, LengthField } from "../kind-and-length";
import { describeGroup, readGroup } from "./audience";
import type { Choices } from "./find-encounters.server";

export function EncounterFields(props: { choices: Choices; today: string }): ReactNode {
  const { years, tutorGroups, employers } = props.choices;
  const hasTutorGroups = useControl({ name: "tutorGroups" }).values.length > 0;
  const toOption = (value: string): Option => ({
    value,
    label: describeGroup(readGroup(value), props.today),
  });
  return (
    <>
      <KindField />
      <TextField name="employer" label="Employer" suggestions={employers} autoComplete="off" />
      <div className="form-row">
        <TextField name="heldOn" label="Date" type="date" />
        <LengthField />
      </div>
      <div className="choices-inline">
        <Checkboxes
          name="years"
          label="Who came"
          hint="Tick the years that they are in today. You can mark absences next."
          options={years.map(toOption)}
        />
      </div>
      {tutorGroups.length > 0 && (
        <FoldedSection
          title="Only some tutor groups"
          fields={["tutorGroups"]}
          startsOpen={hasTutorGroups}
        >
          <div className="choices-inline">
            <Checkboxes
              name="tutorGroups"
              label="Tutor groups"
              options={tutorGroups.map(toOption)}
            />
          </div>
        </FoldedSection>
      )}
    </>
  );
}
