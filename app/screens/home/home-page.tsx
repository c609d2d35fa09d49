import type { ReactNode } from "react";
import { FeaturedCompanyCard } from "~/features/companies/page/featured-company-card";
import type { FeaturedCompany } from "~/features/companies/page/list-featured-companies.server";
import type { CompanyChoices } from "~/features/companies/search-companies.server";
import { JobCard } from "~/features/jobs/job-card";
import type { JobSummary } from "~/features/jobs/list-jobs.server";
import { allJobs, jobSearchPath } from "~/features/jobs/search/job-search";
import { mapPath } from "~/features/map/map-query";
import type { Mark } from "~/features/map/marks";
import { RegionMap } from "~/features/map/region-map";
import { PartnerLogos } from "~/features/site/partner-logos";
import type { Partner } from "~/features/site/site-state.server";
import type { SiteWords } from "~/features/site/words";
import type { StorySummary } from "~/features/stories/story";
import { StoryCard, StoryRow } from "~/features/stories/story-card";
import type { Href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { site } from "~/site";
import { TypedText } from "~/ui/content/paragraphs";
import { ButtonLink } from "~/ui/links/link";
import { useViewer } from "~/ui/root-data";
import { CallToAction, MapPromo, Steps } from "./home-invitations";

interface HomePageProps {
  marks: Mark[];
  companies: FeaturedCompany[];
  jobs: Serialized<JobSummary>[];
  stories: Serialized<StorySummary>[];
  choices: CompanyChoices;
  partners: Partner[];
  words: SiteWords;
}

/** A part with nothing in it is left out, or says what to do next. */
export function HomePage({
  companies,
  jobs,
  stories,
  choices,
  partners,
  ...hero
}: HomePageProps): ReactNode {
  const [feature, ...side] = stories;
  return (
    <>
      <HomeHero {...hero} />
      <div className="container section pitch-sections">
        <Steps />
        {companies.length > 0 && (
          <Showcase title="Featured Makers" to="/makers-map" things="companies">
            <div className="grid">
              {companies.map((company) => (
                <FeaturedCompanyCard key={company.slug} company={company} />
              ))}
            </div>
          </Showcase>
        )}
        {jobs.length > 0 && (
          <Showcase title="Latest Jobs" to="/careers" things="jobs">
            {choices.openTo.includes("placement") || jobs.some(({ sourceName }) => !sourceName) ? (
              <p>
                Still at school?{" "}
                <a href={jobSearchPath({ ...allJobs, age: "school" })}>See what is open to you</a>
                {choices.openTo.includes("placement") && (
                  <>
                    , or{" "}
                    <a href={mapPath({ open: "placement", age: "school" })}>
                      who offers work experience
                    </a>
                  </>
                )}
                .
              </p>
            ) : null}
            <div className="job-grid">
              {jobs.map((job) => (
                <JobCard key={job.id} job={job} compact />
              ))}
            </div>
          </Showcase>
        )}
        {(companies.length === 0 || jobs.length === 0) && (
          <div className="grid grid-filled">
            {jobs.length === 0 && (
              <NextStep
                title="Be the first to hear"
                to="/account/alerts/new"
                label="Get job alerts"
              >
                There are no open jobs just now. We can email you as soon as one arrives.
              </NextStep>
            )}
            {companies.length === 0 && (
              <NextStep title="Featured Makers" to="/for-makers" label="See how to join">
                The first local companies are on their way. If you run one, it is free to join.
              </NextStep>
            )}
          </div>
        )}
        {feature && (
          <Showcase title="Latest News" to="/news" things="stories">
            <div className="home-news">
              <StoryCard story={feature} />
              <div>
                {side.map((story) => (
                  <StoryRow key={story.slug} story={story} />
                ))}
                {side.length === 0 && <p className="quiet">More stories coming soon...</p>}
              </div>
            </div>
          </Showcase>
        )}
        {companies.length > 0 && <MapPromo choices={choices} />}
        <PartnerLogos partners={partners} />
        <CallToAction />
      </div>
    </>
  );
}

function HomeHero({ marks, words }: Pick<HomePageProps, "marks" | "words">): ReactNode {
  const viewer = useViewer();
  return (
    <section className="band home-hero">
      <div className="container pitch-split">
        <div className="stack">
          <p className="eyebrow">{`Made in ${site.region}`}</p>
          <h1 className="display">{words.homeHeading}</h1>
          <div className="lead stack-small">
            <TypedText text={words.homeIntro} />
          </div>
          <div className="cluster">
            <ButtonLink to="/makers-map" icon="map">
              Explore the Map
            </ButtonLink>
            {!viewer && (
              <ButtonLink to="/careers" variant="secondary">
                Browse Careers
              </ButtonLink>
            )}
          </div>
        </div>
        <RegionMap label={`Map of the companies of ${site.region}`} marks={marks} />
      </div>
    </section>
  );
}

interface SectionProps {
  title: string;
  to: Href;
  children: ReactNode;
}

function NextStep({ title, to, label, children }: SectionProps & { label: string }): ReactNode {
  return (
    <section className="card stack">
      <h2>{title}</h2>
      <p>{children}</p>
      <ButtonLink to={to} variant="secondary">
        {label}
      </ButtonLink>
    </section>
  );
}

function Showcase({ title, to, things, children }: SectionProps & { things: string }): ReactNode {
  return (
    <section className="stack">
      <div className="spread">
        <h2>{title}</h2>
        <ButtonLink to={to} variant="secondary" small>
          View all<span className="visually-hidden">{` ${things}`}</span>
        </ButtonLink>
      </div>
      {children}
    </section>
  );
}
