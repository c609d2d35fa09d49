import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findEntry } from "~/features/activity-log/activity-list.server";
import { formatDateTime } from "~/lib/dates";
import { withQuery } from "~/lib/href";
import { recordLoader } from "~/screens/console/loaders.server";
import { Sentence } from "~/screens/console/sentence";
import { Facts } from "~/ui/content/facts";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { MailLink } from "~/ui/links/mail-link";

export const handle = page({ title: "Activity entry" });

export const loader = recordLoader(findEntry);

export default function ActivityEntry(): ReactNode {
  const entry = useLoaderData<typeof loader>();
  const { actor, createdAt } = entry;
  return (
    <>
      <PageHeader back={{ to: "/admin/activity", label: "All activity" }} />
      <div className="card stack">
        <p className="lead">
          <Sentence entry={entry} />
        </p>
        <Facts
          items={[
            { label: "When", value: formatDateTime(createdAt) },
            { label: "Their email", value: actor && <MailLink address={actor.email} /> },
            { label: "Reference", value: entry.id },
          ]}
        />
        {actor && (
          <Link to={withQuery("/admin/activity", { account: actor.id })}>
            See all their activity
          </Link>
        )}
        <p className="quiet small">
          Names and addresses are shown as they are today, because the log does not keep them.
        </p>
      </div>
    </>
  );
}
