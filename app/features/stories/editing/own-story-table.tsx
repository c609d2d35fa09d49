import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { ButtonLink, Link } from "~/ui/links/link";
import { Table } from "~/ui/content/table";
import type { OwnStoryRow } from "./list-own-stories.server";
import { StoryStateBadge } from "./story-state-badge";

type Row = Wire<OwnStoryRow>;

function Actions({ story }: { story: Row }): ReactNode {
  const path = `/dashboard/news/${story.id}`;
  const live = story.state === "published" && !story.suspendedAt && story.company.isPublic;
  const actions = [
    { label: "Edit", to: path },
    live
      ? { label: "View", to: `/news/${story.slug}` }
      : { label: "Preview", to: `${path}/preview` },
    { label: "Delete", to: `${path}/delete` },
  ];
  return (
    <div className="cluster">
      {actions.map(({ label, to }) => (
        <ButtonLink key={label} to={to} variant="quiet" small>
          {label}
          <span className="visually-hidden">: {story.title}</span>
        </ButtonLink>
      ))}
    </div>
  );
}

export function OwnStoryTable({ stories }: { stories: Row[] }): ReactNode {
  return (
    <Table
      caption="Your stories"
      rows={stories}
      columns={[
        {
          header: "Story",
          cell: ({ id, title }) => <Link to={`/dashboard/news/${id}`}>{title}</Link>,
        },
        { header: "Status", cell: (story) => <StoryStateBadge story={story} /> },
        {
          header: "Date",
          cell: ({ publishedAt }) => (publishedAt ? formatDateTime(publishedAt) : "Not set"),
        },
        { header: "Actions", hideHeader: true, cell: (story) => <Actions story={story} /> },
      ]}
    />
  );
}
