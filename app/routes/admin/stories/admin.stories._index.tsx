import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { storyList, type StoryRow } from "~/features/stories/console/story-list.server";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { Badges } from "~/ui/content/status-label";
import type { Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Stories" });

export const loader = listLoader(storyList);

const columns: Column<Serialized<StoryRow>>[] = [
  {
    header: "Story",
    cell: ({ id, title }) => <RecordLink to={href("/admin/stories/:id", id)}>{title}</RecordLink>,
  },
  { header: "Company", cell: ({ company }) => <CompanyLink company={company} /> },
  { header: "Date", cell: ({ publishedAt }) => publishedAt && formatDate(publishedAt) },
  { header: "Status", cell: ({ status }) => <Badges of={status} /> },
];

export default function Stories(): ReactNode {
  return (
    <ListPage
      noun="story"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Title, words or company"
      empty={{
        title: "No stories yet",
        text: "To post one for an unclaimed company, open it from Companies.",
      }}
    />
  );
}
