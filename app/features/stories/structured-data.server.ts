import type { NewsArticle, WithContext } from "schema-dts";
import { href } from "~/lib/href";
import { imageUrl } from "~/lib/image";
import { absoluteUrl } from "~/platform/settings.server";
import { site } from "~/site";
import type { ShownStory } from "./story";

/** Structured data for search engines. */
export function newsArticle(story: ShownStory): WithContext<NewsArticle> {
  const { company, cover, publishedAt, updatedAt } = story;
  return {
    "@context": "https://schema.org",
    "@type": "NewsArticle",
    mainEntityOfPage: absoluteUrl(href("/news/:slug", story.slug)),
    headline: story.title,
    description: story.description,
    image: cover ? absoluteUrl(imageUrl(cover, 1200)) : undefined,
    datePublished: publishedAt?.toISOString(),
    // A scheduled story was last edited before it came out.
    dateModified: (publishedAt && publishedAt > updatedAt ? publishedAt : updatedAt).toISOString(),
    author: {
      "@type": "Organization",
      name: company.name,
      url: absoluteUrl(href("/company/:slug", company.slug)),
    },
    publisher: { "@type": "Organization", name: site.name, url: absoluteUrl("/") },
  };
}
