import type { ReactNode } from "react";
import { Callout } from "~/ui/callout";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { Link } from "~/ui/link";
import { awaitingGuardianMessage } from "./guardian";

export function GuardianField({ optional }: { optional?: boolean }): ReactNode {
  return (
    <TextField
      name="guardianEmail"
      label="A parent's, carer's or teacher's email"
      hint="Needed while you are at school. They get a copy of every message and invitation. To keep you safe, we hide your own email and phone number from the company."
      type="email"
      autoComplete="off"
      optional={optional}
    />
  );
}

export function NameGuardianForm({ needed }: { needed: boolean }): ReactNode {
  return (
    <Form id="guardian" className="form card" onlyIf={needed}>
      <div className="stack-small">
        <h2>Add a parent or teacher</h2>
        <p>
          You applied before you told us that you are at school. You and the company can write to
          each other again once you add an adult. We will send them the messages so far.
        </p>
      </div>
      <GuardianField />
      <div className="form-actions">
        <Submit busy="Saving...">Add them</Submit>
      </div>
    </Form>
  );
}

/** Takes the place of the form that writes a message. */
export function MessagesPaused({ own, firstName }: { own: boolean; firstName: string }): ReactNode {
  return (
    <Callout tone="warning" title="Messages are paused">
      <p>
        {own ? (
          <Link to="/account/applications">Add a parent or teacher to carry on.</Link>
        ) : (
          awaitingGuardianMessage(firstName)
        )}
      </p>
    </Callout>
  );
}
