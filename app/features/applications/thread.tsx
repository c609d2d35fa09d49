import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDateTime } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { Facts } from "~/ui/facts";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { Paragraphs } from "~/ui/paragraphs";
import { ReportLink } from "~/ui/report-link";
import { messageLimit, takesMessages } from "./application";
import type { ApplicationDetail } from "./find-application.server";
import { awaitsGuardian } from "./guardian";
import { MessagesPaused } from "./guardian-fields";

type Thread = Wire<
  Pick<ApplicationDetail, "status" | "guardianEmail" | "applicant" | "company" | "messages">
>;

interface ThreadProps {
  application: Thread;
  /** Who is looking. Admins read, and do not write. */
  side: "employer" | "applicant" | "admin";
}

function Message({
  message,
  application,
  side,
}: ThreadProps & { message: Thread["messages"][0] }): ReactNode {
  const { author, fromEmployer, interviewAt, interviewMinutes, interviewPlace } = message;
  const from = [author && fullName(author), fromEmployer && application.company.name];
  const own = fromEmployer === (side === "employer");
  return (
    <li className="message stack-small" data-own={own ? "" : undefined}>
      <p className="small">
        <strong>{from.filter(Boolean).join(", ")}</strong>{" "}
        <span className="quiet">{formatDateTime(message.createdAt)}</span>
      </p>
      {interviewAt && (
        <Facts
          items={[
            {
              label: "Interview",
              icon: "calendar",
              value: `${formatDateTime(interviewAt)}, for ${interviewMinutes} minutes`,
            },
            { label: "Place", icon: "pin", value: interviewPlace },
          ]}
        />
      )}
      <Paragraphs text={message.body} />
      {!own && side !== "admin" && <ReportLink subject="message" id={message.id} />}
    </li>
  );
}

export function MessageThread(props: ThreadProps): ReactNode {
  const { application, side } = props;
  const { messages, status, guardianEmail, applicant, company } = application;
  const paused = awaitsGuardian(application);
  return (
    <section className="card stack" id="messages">
      <h2>Messages</h2>
      {messages.length === 0 ? (
        <p className="quiet">No messages yet.</p>
      ) : (
        <ol className="plain-list stack-small">
          {messages.map((message) => (
            <Message key={message.id} message={message} {...props} />
          ))}
        </ol>
      )}
      {paused && <MessagesPaused own={side === "applicant"} firstName={applicant.firstName} />}
      {side !== "admin" && (
        <Form
          id="message"
          onlyIf={!paused && takesMessages(status) && (side === "employer" || company.isPublic)}
        >
          <TextArea
            name="body"
            label="Write a message"
            hint={guardianEmail && `A copy goes to ${guardianEmail}.`}
            rows={3}
            limit={messageLimit}
          />
          <div className="form-actions">
            <Submit variant="secondary" busy="Sending...">
              Send message
            </Submit>
          </div>
        </Form>
      )}
    </section>
  );
}
