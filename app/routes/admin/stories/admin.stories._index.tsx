import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ListPage } from "~/screens/console/list-page";
import { Badges, CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { storyList, type StoryRow } from "~/features/stories/console/story-list.server";
import { listLoader } from "~/screens/console/loaders.server";
import { formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { page } from "~/ui/layout/page";
import type { Column } from "~/ui/content/table";

export const handle = page({ title: "Stories" });

export const loader = listLoader(storyList);

const columns: Column<Wire<StoryRow>>[] = [
  {
    header: "Story",
    cell: ({ id, title }) => (
      <RecordLink type="story" id={id}>
        {title}
      </RecordLink>
    ),
  },
  { header: "Company", cell: ({ company }) => <CompanyLink company={company} /> },
  { header: "Date", cell: ({ publishedAt }) => publishedAt && formatDate(publishedAt) },
  { header: "Status", cell: ({ standing }) => <Badges of={standing} /> },
];

export default function Stories(): ReactNode {
  return (
    <ListPage
      title="Stories"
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
