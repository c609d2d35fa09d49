import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Table } from "~/ui/content/table";
import { ButtonLink, Link } from "~/ui/links/link";
import type { OwnStoryRow } from "./list-own-stories.server";
import { StoryStateBadge } from "./story-state-badge";

type Row = Serialized<OwnStoryRow>;

function Actions({ story }: { story: Row }): ReactNode {
  const path = href("/dashboard/news/:id", story.id);
  const live = story.state === "published" && !story.suspendedAt && story.company.isPublic;
  const actions = [
    { label: "Edit", to: path },
    live
      ? { label: "View", to: href("/news/:slug", story.slug) }
      : { label: "Preview", to: href("/dashboard/news/:id/preview", story.id) },
    { label: "Delete", to: href("/dashboard/news/:id/delete", story.id) },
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
          cell: ({ id, title }) => <Link to={href("/dashboard/news/:id", id)}>{title}</Link>,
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
