import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { Callout } from "~/ui/content/callout";
import { Facts } from "~/ui/content/facts";
import { HiddenContacts } from "~/ui/content/hidden-contacts";
import { Paragraphs } from "~/ui/content/paragraphs";
import { SubmitRow } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { Link } from "~/ui/links/link";
import { ReportLink } from "~/ui/links/report-link";
import { messageLimit, takesMessages } from "../application";
import type { ApplicationDetail } from "../find-application.server";
import { pauseMessage } from "../guardians/guardian";

type Thread = Serialized<
  Pick<
    ApplicationDetail,
    "id" | "status" | "ageBand" | "pause" | "applicant" | "company" | "messages" | "hidden"
  >
>;

interface ThreadProps {
  application: Thread;
  /** Who is looking. Admins read, and do not write. */
  side: "employer" | "applicant" | "admin";
}

const changeLabels = { moved: "Moved", cancelled: "Cancelled" };

function Message({
  message,
  application,
  side,
}: ThreadProps & { message: Thread["messages"][0] }): ReactNode {
  const { author, fromEmployer, interviewAt, interviewMinutes, interviewPlace, interviewChange } =
    message;
  const from = fromEmployer
    ? [author && fullName(author), application.company.name]
    : [fullName(application.applicant)];
  const own = fromEmployer === (side === "employer");
  return (
    <li className="message stack-small" data-own={own ? "" : undefined}>
      <p className="small">
        <strong>{from.filter(Boolean).join(", ")}</strong>{" "}
        <span className="quiet">{formatDateTime(message.createdAt)}</span>{" "}
        {interviewChange && <Badge tone="warning">{changeLabels[interviewChange]}</Badge>}
      </p>
      {interviewAt && interviewChange && (
        <p className="quiet">
          <s>{formatDateTime(interviewAt)}</s>
        </p>
      )}
      {interviewAt && !interviewChange && (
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
      <HiddenContacts
        from={fromEmployer ? "pupil" : "company"}
        hidden={application.hidden?.[message.id]}
      />
      {!own && side !== "admin" && <ReportLink subject="message" id={message.id} />}
    </li>
  );
}

/** Its children are the way to write the next message. */
export function MessageThread({
  children,
  ...props
}: ThreadProps & { children?: ReactNode }): ReactNode {
  const { id, messages, pause } = props.application;
  const own = props.side === "applicant";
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
      {pause && (
        <Callout tone="warning" title="Messages are paused">
          <p>{pauseMessage(pause, own ? "applicant" : "company")}</p>
          {own && (
            <Link to={href("/account/applications/:id/guardian", id)}>
              Give an address to carry on
            </Link>
          )}
        </Callout>
      )}
      {children}
    </section>
  );
}

export function canWrite({ pause, status }: Thread): boolean {
  return !pause && takesMessages(status);
}

export function MessageFields({ hint }: { hint?: ReactNode }): ReactNode {
  return (
    <>
      <TextArea name="body" label="Write a message" hint={hint} rows={3} limit={messageLimit} />
      <SubmitRow variant="secondary" busy="Sending...">
        Send message
      </SubmitRow>
    </>
  );
}
