import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDateTime } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { Form } from "~/ui/form/form";
import { ActionButton, Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { ButtonLink } from "~/ui/link";
import { Paragraphs } from "~/ui/paragraphs";
import { canMove, type Decision, decisions, statusLabels, takesMessages } from "./application";
import type { ReceivedApplication } from "./find-application.server";
import { StatusPicker } from "./status-dialog";

interface Props {
  application: Wire<Pick<ReceivedApplication, "id" | "status" | "answeredAt" | "notes">>;
}

/** Gentle steps, which take one press and send the standard message. */
const quickSteps: [Decision, string][] = [
  ["shortlisted", "Shortlist"],
  ["reviewing", "Mark as reviewing"],
];

export function NextSteps({ application: { id, status, answeredAt } }: Props): ReactNode {
  const base = `/dashboard/applications/${id}`;
  const choices = decisions.filter((decision) => canMove(status, decision));
  const steps = quickSteps.filter(([step]) => canMove(status, step));

  return (
    <section className="card stack next-steps">
      <h2>Next step</h2>
      {choices.length === 0 && (
        <p className="quiet">{`Nothing more to do: this one is ${statusLabels[status].toLowerCase()}.`}</p>
      )}
      <Form id="status" className="cluster" onlyIf={steps.length > 0}>
        {steps.map(([step, label], index) => (
          <Submit key={step} name="status" intent={step} variant={index ? "secondary" : "primary"}>
            {label}
          </Submit>
        ))}
      </Form>
      {(status === "interview" || canMove(status, "interview")) && (
        <p>
          <ButtonLink to={`${base}/interview`} variant="secondary">
            Invite to interview
          </ButtonLink>
        </p>
      )}
      {choices.length > 0 && (
        <StatusPicker action={`${base}/status`} label="Change status to" choices={choices} />
      )}
      {!answeredAt && takesMessages(status) && (
        <ActionButton id="answered" variant="quiet" small>
          I answered outside the site
        </ActionButton>
      )}
    </section>
  );
}

export function PrivateNotes({ application: { notes } }: Props): ReactNode {
  return (
    <section className="card stack">
      <h2>Private notes</h2>
      {notes.map(({ id, body, author, createdAt }) => (
        <div className="stack-small" key={id}>
          <p className="quiet small">
            {`${author ? fullName(author) : "A former colleague"}, ${formatDateTime(createdAt)}`}
          </p>
          <Paragraphs text={body} />
        </div>
      ))}
      <Form id="note">
        <TextArea
          name="note"
          label="Add a note"
          hint="Only your team sees notes here. By law, an applicant can ask you for a copy."
          rows={2}
        />
        <div className="form-actions">
          <Submit variant="secondary" busy="Saving...">
            Save note
          </Submit>
        </div>
      </Form>
    </section>
  );
}
