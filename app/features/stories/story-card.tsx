import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href, withQuery } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { cardSizes, Cover } from "~/ui/pictures/cover";
import { Icon } from "~/ui/pictures/icon";
import { Logo } from "~/ui/pictures/logo";
import type { StorySummary } from "./story";

interface StoryProps {
  story: Serialized<StorySummary>;
}

function Dateline({ story }: StoryProps): ReactNode {
  return (
    <p className="meta small">
      {story.town && (
        <span>
          <Icon name="pin" />
          {story.town}
        </span>
      )}
      <span>
        <Icon name="calendar" />
        {formatDate(story.publishedAt)}
      </span>
    </p>
  );
}

export function StoryCard({
  story,
  heading: Heading = "h3",
}: StoryProps & { heading?: "h2" | "h3" }): ReactNode {
  const { company } = story;
  return (
    <article className="card card-flush story-card">
      <Cover image={story.cover} sector={company.sector} sizes={cardSizes("30rem")} />
      <div className="card-body stack-small">
        <Dateline story={story} />
        <Heading>
          <a className="card-link" href={href("/news/:slug", story.slug)}>
            {story.title}
          </a>
        </Heading>
        <p className="quiet">{story.excerpt}</p>
        <footer className="story-byline">
          <Logo name={company.name} sector={company.sector} image={company.logo} size="small" />
          <p>
            <strong>{company.name}</strong>
            <a className="small" href={href("/company/:slug", company.slug)}>
              View company profile
            </a>
          </p>
        </footer>
      </div>
    </article>
  );
}

/** A story in a short list, with a small picture beside its title. */
export function StoryRow({ story }: StoryProps): ReactNode {
  return (
    <article className="card story-row">
      <Cover image={story.cover} sector={story.company.sector} sizes={cardSizes("12rem")} />
      <div className="stack-small">
        <h3>
          <a className="card-link" href={href("/news/:slug", story.slug)}>
            {story.title}
          </a>
        </h3>
        <Dateline story={story} />
      </div>
    </article>
  );
}

interface CompanyStoriesProps {
  title: string;
  stories: Serialized<StorySummary>[];
  /** The company whose stories they are. */
  slug: string;
}

/** Some of one company's stories, with the way to the rest. */
export function CompanyStories({ title, stories, slug }: CompanyStoriesProps): ReactNode {
  if (stories.length === 0) return null;
  return (
    <section className="stack">
      <div className="spread">
        <h2>{title}</h2>
        <a href={withQuery("/news", { company: slug })}>View all stories</a>
      </div>
      <div className="stack-small">
        {stories.map((story) => (
          <StoryRow key={story.slug} story={story} />
        ))}
      </div>
    </section>
  );
}
