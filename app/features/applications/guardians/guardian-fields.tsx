import type { ReactNode } from "react";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";

export function GuardianField({ optional }: { optional?: boolean }): ReactNode {
  return (
    <TextField
      name="guardianEmail"
      label="A parent's, carer's or teacher's email"
      hint="Needed while you are at school. They get a copy of every message and invitation. We do not give the company their address or yours, and we hide any contact details that we find in what you write."
      type="email"
      autoComplete="off"
      optional={optional}
    />
  );
}

export function TeacherField(): ReactNode {
  return (
    <TextField
      name="teacherEmail"
      label="Your school or college contact's email"
      hint="If a teacher is arranging your work experience. They see your name, the company and the plans, and must agree to them. The company does not see their address. If you have joined your school here, its staff see your work experience either way."
      type="email"
      autoComplete="off"
      optional
    />
  );
}

export function NameGuardianForm({ needed }: { needed: boolean }): ReactNode {
  return (
    <Form id="guardian" className="form card" onlyIf={needed}>
      <div className="stack-small">
        <h2>Add a parent or teacher</h2>
        <p>
          Some of your messages are paused, because no adult is getting copies. You and the company
          can write to each other again once you give an address that works. We will send it
          everything so far.
        </p>
      </div>
      <GuardianField />
      <SubmitRow busy="Saving...">Add them</SubmitRow>
    </Form>
  );
}
