import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listOwnStories } from "~/features/stories/editing/list-own-stories.server";
import { OwnStoryTable } from "~/features/stories/editing/own-story-table";
import { requireMember } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Your stories" });

export async function loader(args: LoaderFunctionArgs) {
  const { companyId } = (await requireMember(args)).membership;
  const number = parsePage(queryOf(args.request).get("page"));
  return { stories: await listOwnStories(companyId, number, new Date()) };
}

export default function News(): ReactNode {
  const { stories } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="News">
        <ButtonLink to="/dashboard/news/new" icon="plus">
          Write a story
        </ButtonLink>
      </PageHeader>
      {stories.total > 0 ? (
        <OwnStoryTable stories={stories.items} />
      ) : (
        <EmptyState title="No stories yet" icon="news">
          <p>
            A new machine, a finished job or an apprentice's first week all make good stories.{" "}
            <Link to="/dashboard/news/new">Write your first one.</Link>
          </p>
        </EmptyState>
      )}
      <Pager page={stories} />
      <Outlet />
    </>
  );
}
