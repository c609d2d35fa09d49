import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyStory } from "~/features/stories/console/find-any-story.server";
import { chosenMedia } from "~/features/stories/media";
import { StoryView } from "~/features/stories/story-view";
import { requireAdmin } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { href, queryOf } from "~/lib/href";
import { page } from "~/ui/layout/page";
import { BackLink } from "~/ui/layout/page-header";

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const media = chosenMedia(queryOf(args.request), false);
  return orNotFound(await findAnyStory(args.params.id ?? "", new Date(), media));
}

export const handle = page<typeof loader>(({ title }) => ({ title: `Preview of ${title}` }));

export default function StoryPreview(): ReactNode {
  const { id, shown } = useLoaderData<typeof loader>();
  return (
    <>
      <BackLink to={href("/admin/stories/:id", id)} label="Back to the story's details" />
      <StoryView story={shown} preview />
    </>
  );
}
