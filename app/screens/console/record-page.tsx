import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { withQuery } from "~/lib/paths";
import type { Wire } from "~/lib/wire";
import { Callout } from "~/ui/content/callout";
import { Link } from "~/ui/links/link";
import { PageHeader } from "~/ui/layout/page-header";
import { Paragraphs } from "~/ui/content/paragraphs";
import type { Entry } from "~/features/activity-log/activity-list.server";
import { Sentence } from "./sentence";
import { listPath, type RecordType } from "~/features/moderation/record";
import { Badges } from "./record-parts";
import type { Standing } from "~/features/moderation/standing";

interface RecordPageProps {
  type: RecordType;
  id: string;
  title: string;
  standing: Standing[];
  /** Buttons for what an admin can do to it. */
  actions: ReactNode;
  activity: Wire<Entry>[];
  suspendedFor?: string | null;
  /** Goes across the page, above both columns. */
  top?: ReactNode;
  children: ReactNode;
}

/** One record: what it holds, what can be done to it, and what has been done lately. */
export function RecordPage(props: RecordPageProps): ReactNode {
  const { type, id, title, standing, actions, activity, suspendedFor, top, children } = props;
  const list = listPath(type);
  return (
    <>
      <PageHeader
        title={title}
        intro={<Badges of={standing} />}
        back={{ to: list, label: `All ${list.replace("/admin/", "")}` }}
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
    </>
  );
}
