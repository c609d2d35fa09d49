import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { activityList, type Entry } from "~/features/activity-log/activity-list.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { Sentence } from "~/screens/console/sentence";
import type { Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Activity" });

export const loader = listLoader(activityList);

const columns: Column<Serialized<Entry>>[] = [
  { header: "What happened", cell: (entry) => <Sentence entry={entry} /> },
  {
    header: "When",
    cell: ({ id, createdAt }) => (
      <Link to={href("/admin/activity/:id", id)}>
        {formatDateTime(createdAt).replaceAll(" ", "\u00a0")}
      </Link>
    ),
  },
];

export default function Activity(): ReactNode {
  return (
    <ListPage
      noun="entry"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Name, email or action"
      empty={{
        title: "Nothing has happened yet",
        text: "Every change by an admin or an employer will be listed here.",
      }}
    />
  );
}
