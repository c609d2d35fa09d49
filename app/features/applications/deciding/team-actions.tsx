import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDateTime } from "~/lib/dates";
import { formIdField } from "~/lib/forms/form-reply";
import type { FormValues } from "~/lib/forms/merge-edits";
import { href, withQuery, type Href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Options } from "~/ui/form/choices";
import { Form, useFormReply } from "~/ui/form/form";
import { LeaveButton } from "~/ui/form/leave-button";
import { SubmitRow } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { Button } from "~/ui/links/button";
import { canMove, decisionsAfter, statusLabels, takesMessages } from "../application";
import type { ReceivedApplication } from "../find-application.server";
import { canWrite, MessageFields, MessageThread } from "../messages/thread";

interface Props {
  application: Serialized<Omit<ReceivedApplication, "answers">>;
}

/** One form has the message, the note and the next steps, so that no press loses what was typed. */
export const teamFormId = "message";

/** The usual ways on from a status. Each opens a dialog, whose message can be edited. */
function usualSteps(application: Props["application"]): { label: string; to: Href }[] {
  const { id, status, interviewAt, placement } = application;
  const moveTo = (to: string): Href =>
    withQuery(href("/dashboard/applications/:id/status", id), { to });
  return [
    (status === "interview" || (placement !== null && canMove(status, "offered"))) && {
      label: "Make an offer",
      to: moveTo("offered"),
    },
    status === "offered" && !placement && { label: "Mark as hired", to: moveTo("hired") },
    (interviewAt !== null || status === "interview" || canMove(status, "interview")) && {
      label: interviewAt ? "Move the interview" : "Invite to interview",
      to: href("/dashboard/applications/:id/interview", id),
    },
    interviewAt !== null && {
      label: "Cancel the interview",
      to: href("/dashboard/applications/:id/cancel-interview", id),
    },
    // A placement is called off from its own page.
    canMove(status, "unsuccessful") &&
      !(placement && status === "offered") && {
        label: "Turn down",
        to: moveTo("unsuccessful"),
      },
  ].filter((step) => step !== false);
}

export function NextSteps({ application }: Props): ReactNode {
  const { status, job, answeredAt, placement } = application;
  const choices = decisionsAfter(status, placement !== null);
  // An enquiry has no shortlist.
  const canShortlist = job !== null && (status === "pending" || status === "reviewing");

  return (
    <section className="card stack-small next-steps">
      <h2>Next step</h2>
      {choices.length === 0 && (
        <p className="quiet">{`Nothing more to do: this one is ${statusLabels[status].toLowerCase()}.`}</p>
      )}
      {canShortlist && (
        <>
          <p className="quiet small">
            Shortlisting tells them straight away. The other steps let you write the message first.
          </p>
          <input type="hidden" form={teamFormId} name="status" value="shortlisted" />
          <Button form={teamFormId} name={formIdField} value="status">
            Shortlist
          </Button>
        </>
      )}
      {usualSteps(application).map(({ label, to }) => (
        <LeaveButton key={label} form={teamFormId} to={to} variant="secondary">
          {label}
        </LeaveButton>
      ))}
      {choices.length > 0 && (
        <>
          <label className="field">
            <span className="field-label">Change status to</span>
            <select className="input" name="to" form={teamFormId}>
              <Options options={choices.map((value) => ({ value, label: statusLabels[value] }))} />
            </select>
          </label>
          <Button form={teamFormId} name={formIdField} value="choose" variant="secondary">
            Write message
          </Button>
        </>
      )}
      {!answeredAt && takesMessages(status) && (
        <Button form={teamFormId} name={formIdField} value="answered" variant="quiet" small>
          I answered outside the site
        </Button>
      )}
    </section>
  );
}

export function MessagesAndNotes({ application, kept }: Props & { kept?: FormValues }): ReactNode {
  const { ageBand, mailIsOff } = application;
  const wasRefused = useFormReply(teamFormId) !== undefined;
  const hint = [
    ageBand === "school" && "A copy goes to their parent or teacher.",
    mailIsOff &&
      "The applicant has turned emails off, so will see this only when they next sign in. Interviews, offers and refusals are always emailed.",
  ];
  return (
    <Form id={teamFormId} className="stack" defaults={kept}>
      <MessageThread application={application} side="employer">
        {(canWrite(application) || wasRefused) && (
          <MessageFields hint={hint.filter(Boolean).join(" ")} />
        )}
      </MessageThread>
      <PrivateNotes application={application} />
    </Form>
  );
}

function PrivateNotes({ application: { notes } }: Props): ReactNode {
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

      <TextArea
        name="note"
        label="Add a note"
        hint="Only your team sees notes here. By law, an applicant can ask you for a copy."
        rows={2}
      />
      <SubmitRow handler="note" variant="secondary" busy="Saving...">
        Save note
      </SubmitRow>
    </section>
  );
}
