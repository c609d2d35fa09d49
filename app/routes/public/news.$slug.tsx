import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findPublicStory } from "~/features/stories/find-story.server";
import { listCompanyStories } from "~/features/stories/list-stories.server";
import { chosenMedia } from "~/features/stories/media";
import { CompanyStories } from "~/features/stories/story-card";
import { StoryView } from "~/features/stories/story-view";
import { newsArticle } from "~/features/stories/structured-data.server";
import { readConsent } from "~/http/preferences.server";
import { orNotFound } from "~/http/responses.server";
import { queryOf } from "~/lib/href";
import { imageUrl } from "~/lib/image";
import { page } from "~/ui/layout/page";
import { BackLink } from "~/ui/layout/page-header";
import { ReportLink } from "~/ui/links/report-link";

const othersShown = 2;

export async function loader({ params, request }: LoaderFunctionArgs) {
  const now = new Date();
  const media = chosenMedia(queryOf(request), readConsent(request)?.marketing ?? false);
  const story = orNotFound(await findPublicStory(params.slug ?? "", media, now), {
    title: "Story not found",
    backTo: "/news",
    backLabel: "Back to news",
  });
  const others = await listCompanyStories(story.company.id, othersShown, now, story.id);
  return { story, others, jsonLd: newsArticle(story) as object };
}

export const handle = page<typeof loader>(({ story, jsonLd }) => {
  const picture = story.cover ?? story.company.logo;
  return {
    title: story.title,
    viewOf: story.company,
    description: story.description,
    image: picture && imageUrl(picture, 1200),
    allow: story.media.video || story.media.pictures ? ["video"] : [],
    jsonLd,
  };
});

export default function Story(): ReactNode {
  const { story, others } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack-large">
      <div>
        <BackLink to="/news" label="Back to news" />
        <StoryView story={story} />
      </div>
      <CompanyStories title="More from this company" stories={others} slug={story.company.slug} />
      <ReportLink subject="story" id={story.id} />
    </div>
  );
}
