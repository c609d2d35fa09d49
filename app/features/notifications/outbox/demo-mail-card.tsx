import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { withQuery } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import type { DemoMail } from "./demo-mailbox.server";

interface DemoMailCardProps {
  mail: Omit<Serialized<DemoMail>, "html">;
  origin: string;
}

/** An email's text part, with its links to this site made to work. */
export function DemoMailCard({ mail, origin }: DemoMailCardProps): ReactNode {
  return (
    <article className="card stack-small">
      <h2>{mail.subject}</h2>
      <p className="quiet">
        To <a href={withQuery("/dev/mail", { to: mail.to })}>{mail.to}</a>,{" "}
        {formatDateTime(mail.createdAt)}
      </p>
      <p className="demo-mail-text">
        {mail.text.split(/^(https?:\S+)$/m).map((part, index) =>
          part.startsWith(`${origin}/`) ? (
            <a key={index} href={part}>
              {part}
            </a>
          ) : (
            part
          ),
        )}
      </p>
      {mail.attachments?.map(({ filename, contentType, content }) => (
        <details key={filename}>
          <summary>{`Attachment: ${filename}`}</summary>
          <a
            href={`data:${contentType.replaceAll(" ", "")},${encodeURIComponent(content)}`}
            download={filename}
          >
            Download
          </a>
          <p className="demo-mail-text">{content}</p>
        </details>
      ))}
    </article>
  );
}
