import type { ReactNode } from "react";
import { FeaturedCompanyCard } from "~/features/companies/page/featured-company-card";
import type { FeaturedCompany } from "~/features/companies/page/list-featured-companies.server";
import { JobCard } from "~/features/jobs/job-card";
import type { JobSummary } from "~/features/jobs/list-jobs.server";
import { allJobs, jobSearchPath } from "~/features/jobs/search/job-search";
import { mapPath } from "~/features/map/map-query";
import type { Mark } from "~/features/map/marks";
import type { StorySummary } from "~/features/stories/story";
import { StoryCard, StoryRow } from "~/features/stories/story-card";
import type { Href } from "~/lib/href";
import type { Wire } from "~/lib/wire";
import { ButtonLink } from "~/ui/links/link";
import { HomeHero } from "./home-hero";
import { CallToAction, MapPromo, Steps } from "./home-invitations";

interface HomePageProps {
  marks: Mark[];
  companies: FeaturedCompany[];
  jobs: Wire<JobSummary>[];
  stories: Wire<StorySummary>[];
}

export function HomePage({ marks, companies, jobs, stories }: HomePageProps): ReactNode {
  const [feature, ...side] = stories;
  return (
    <>
      <HomeHero marks={marks} />
      <div className="container section pitch-sections">
        <Steps />
        <Showcase title="Featured Makers" to="/makers-map" things="companies">
          {companies.length === 0 && (
            <p className="quiet">No featured companies with cover images yet.</p>
          )}
          <div className="grid">
            {companies.map((company) => (
              <FeaturedCompanyCard key={company.slug} company={company} />
            ))}
          </div>
        </Showcase>
        <Showcase title="Latest Jobs" to="/careers" things="jobs">
          {jobs.length === 0 && (
            <p className="quiet">There are no open jobs just now. Please look again soon.</p>
          )}
          {jobs.length > 0 && (
            <p>
              Still at school?{" "}
              <a href={jobSearchPath({ ...allJobs, age: "school" })}>See what is open to you</a>, or{" "}
              <a href={mapPath({ open: "placement" })}>who offers work experience</a>.
            </p>
          )}
          <div className="job-grid">
            {jobs.map((job) => (
              <JobCard key={job.id} job={job} compact />
            ))}
          </div>
        </Showcase>
        <Showcase title="Latest News" to="/news" things="stories">
          <div className="home-news">
            {feature && <StoryCard story={feature} />}
            <div>
              {side.map((story) => (
                <StoryRow key={story.slug} story={story} />
              ))}
              {side.length === 0 && <p className="quiet">More stories coming soon...</p>}
            </div>
          </div>
        </Showcase>
        <MapPromo />
        <CallToAction />
      </div>
    </>
  );
}

function Showcase({
  title,
  to,
  things,
  children,
}: {
  title: string;
  to: Href;
  things: string;
  children: ReactNode;
}): ReactNode {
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
