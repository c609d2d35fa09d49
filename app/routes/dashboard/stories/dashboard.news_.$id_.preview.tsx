import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findStoryToPreview } from "~/features/stories/find-story.server";
import { chosenMedia } from "~/features/stories/media";
import { StoryView } from "~/features/stories/story-view";
import { requireMember } from "~/http/guards.server";
import { readConsent } from "~/http/preferences.server";
import { orNotFound } from "~/http/responses.server";
import { href, queryOf } from "~/lib/href";
import { ownStoryNotFound } from "~/screens/dashboard/own-story.server";
import { Callout } from "~/ui/content/callout";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

export const handle = page<typeof loader>(({ story }) => ({ title: `Preview of ${story.title}` }));

export async function loader(args: LoaderFunctionArgs) {
  const { request, params } = args;
  const { companyId } = (await requireMember(args)).membership;
  const marketing = readConsent(request)?.marketing ?? false;
  const media = chosenMedia(queryOf(request), marketing);
  const story = await findStoryToPreview(companyId, params.id ?? "", media);
  return { story: orNotFound(story, ownStoryNotFound) };
}

export default function PreviewStory(): ReactNode {
  const { story } = useLoaderData<typeof loader>();
  return (
    <>
      <Callout title="Preview: only your team can see this page">
        <p>
          <Link to={href("/dashboard/news/:id", story.id)}>Edit this story</Link>, or go{" "}
          <Link to="/dashboard/news">back to your stories</Link>.
        </p>
      </Callout>
      <StoryView story={story} preview />
    </>
  );
}
