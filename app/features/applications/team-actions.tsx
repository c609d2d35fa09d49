import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDateTime } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { Form } from "~/ui/form/form";
import { ActionButton, Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { ButtonLink } from "~/ui/link";
import { Paragraphs } from "~/ui/paragraphs";
import { canMove, decisions, type Status, statusLabels, takesMessages } from "./application";
import type { ReceivedApplication } from "./find-application.server";
import { StatusPicker } from "./status-dialog";

interface Props {
  application: Wire<Pick<ReceivedApplication, "id" | "status" | "job" | "answeredAt" | "notes">>;
}

/** The usual ways on from a status. Each opens a dialog, whose message can be edited. */
function usualSteps(status: Status): { label: string; dialog: string }[] {
  return [
    status === "interview" && { label: "Make an offer", dialog: "status?to=offered" },
    status === "offered" && { label: "Mark as hired", dialog: "status?to=hired" },
    (status === "interview" || canMove(status, "interview")) && {
      label: "Invite to interview",
      dialog: "interview",
    },
    canMove(status, "unsuccessful") && { label: "Turn down", dialog: "status?to=unsuccessful" },
  ].filter((step) => step !== false);
}

export function NextSteps({ application: { id, status, job, answeredAt } }: Props): ReactNode {
  const base = `/dashboard/applications/${id}`;
  const choices = decisions.filter((decision) => canMove(status, decision));
  // An enquiry has no shortlist.
  const canShortlist = job !== null && (status === "pending" || status === "reviewing");

  return (
    <section className="card stack-small next-steps">
      <h2>Next step</h2>
      {choices.length === 0 && (
        <p className="quiet">{`Nothing more to do: this one is ${statusLabels[status].toLowerCase()}.`}</p>
      )}
      <Form id="status" className="stack-small" onlyIf={canShortlist}>
        <p className="quiet small">
          Shortlisting tells them straight away. The other steps let you write the message first.
        </p>
        <Submit name="status" intent="shortlisted">
          Shortlist
        </Submit>
      </Form>
      {usualSteps(status).map(({ label, dialog }) => (
        <ButtonLink key={label} to={`${base}/${dialog}`} variant="secondary">
          {label}
        </ButtonLink>
      ))}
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
