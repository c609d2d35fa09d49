import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { buttonClass } from "~/ui/links/button";
import { ShareButton } from "~/ui/links/share";
import { Icon } from "~/ui/pictures/icon";
import { Logo } from "~/ui/pictures/logo";
import { Picture } from "~/ui/pictures/picture";
import type { ShownStory, StoryCompany, StoryLink } from "./story";
import { Gallery, StoryVideo } from "./story-media";

interface StoryViewProps {
  story: Serialized<ShownStory>;
  /** Leaves out Share, since a preview's address is private. */
  preview?: boolean;
}

/** A whole story. It has the page's h1. */
export function StoryView({ story, preview }: StoryViewProps): ReactNode {
  return (
    <article className="stack story">
      <header className="stack">
        <div className="spread">
          <span>{story.town && <Badge tone="info">{story.town}</Badge>}</span>
          {!preview && <ShareButton />}
        </div>
        <h1>{story.title}</h1>
        <p className="quiet">{story.publishedAt ? formatDateTime(story.publishedAt) : "Draft"}</p>
        {story.excerpt && <p className="lead">{story.excerpt}</p>}
        <Author company={story.company} />
      </header>
      {story.cover && (
        <Picture
          className="story-cover"
          image={story.cover}
          alt=""
          sizes="(min-width: 44rem) 42rem, 90vw"
          eager
        />
      )}
      {/* renderStoryBody has sanitised it. */}
      <div className="prose" dangerouslySetInnerHTML={{ __html: story.html }} />
      <StoryVideo {...story} />
      {story.gallery.length > 0 && <Gallery {...story} />}
      {story.links.length > 0 && <RelatedLinks links={story.links} />}
    </article>
  );
}

function Author({ company }: { company: StoryCompany }): ReactNode {
  return (
    <div className="card spread">
      <div className="story-byline">
        <Logo name={company.name} sector={company.sector} image={company.logo} />
        <p>
          <a href={href("/company/:slug", company.slug)}>
            <strong>{company.name}</strong>
          </a>
          <span className="quiet small">
            {[company.sector, company.town].filter(Boolean).join(" · ")}
          </span>
        </p>
      </div>
      {company.website && (
        <a
          className={buttonClass({ variant: "secondary", small: true })}
          href={company.website}
          rel="nofollow noopener"
        >
          Visit website
          <Icon name="external" />
        </a>
      )}
    </div>
  );
}

function RelatedLinks({ links }: { links: StoryLink[] }): ReactNode {
  return (
    <section className="prose">
      <h2>Related links</h2>
      <ul>
        {links.map(({ label, url }, index) => (
          <li key={index}>
            <a href={url} rel="nofollow ugc noopener">
              {label}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
