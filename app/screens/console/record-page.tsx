import { Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import type { Entry } from "~/features/activity-log/activity-list.server";
import { formatDateTime } from "~/lib/dates";
import { href, withQuery } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import type { ListName } from "~/platform/listing";
import { Callout } from "~/ui/content/callout";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Badges, type StatusLabel } from "~/ui/content/status-label";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { Sentence } from "./sentence";

interface RecordPageProps {
  /** As the activity log calls it. */
  type: string;
  id: string;
  list: ListName;
  title?: string;
  status: StatusLabel[];
  /** Buttons for what an admin can do to it. */
  actions: ReactNode;
  activity: Serialized<Entry>[];
  suspendedFor?: string | null;
  /** Goes across the page, above both columns. */
  top?: ReactNode;
  children: ReactNode;
}

/** One record: what it holds, what can be done to it, and what has been done lately. Its dialogs open over it. */
export function RecordPage(props: RecordPageProps): ReactNode {
  const { type, id, list, title, status, actions, activity, suspendedFor, top, children } = props;

  return (
    <>
      <PageHeader
        title={title}
        intro={<Badges of={status} />}
        back={{ to: href(`/admin/${list}`), label: `All ${list}` }}
      />
      {suspendedFor && (
        <Callout tone="danger" title="Why it is suspended">
          <Paragraphs text={suspendedFor} />
        </Callout>
      )}
      {top}
      {/* Before the record, which on a phone is several screens long. */}
      <section className="card stack-small">
        <h2>What you can do</h2>
        <div className="cluster">{actions}</div>
      </section>
      <div className="with-aside">
        <div className="stack">{children}</div>
        <section className="card stack-small">
          <h2>Recent activity</h2>
          {activity.length === 0 ? (
            <p className="quiet">Nothing has been logged yet.</p>
          ) : (
            <>
              <ol className="timeline">
                {activity.map((entry) => (
                  <li key={entry.id}>
                    <Sentence entry={entry} />
                    <div className="quiet small">{formatDateTime(entry.createdAt)}</div>
                  </li>
                ))}
              </ol>
              <Link to={withQuery("/admin/activity", { [type]: id })}>See all activity</Link>
            </>
          )}
        </section>
      </div>
      <Outlet />
    </>
  );
}
