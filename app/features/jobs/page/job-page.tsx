import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { Callout } from "~/ui/content/callout";
import { Facts, type Fact } from "~/ui/content/facts";
import { MetaItem } from "~/ui/content/meta-item";
import { Paragraphs } from "~/ui/content/paragraphs";
import { ButtonLink, Link } from "~/ui/links/link";
import { ReportLink } from "~/ui/links/report-link";
import { ShareButton } from "~/ui/links/share";
import { WebsiteLink } from "~/ui/links/website-link";
import { Icon } from "~/ui/pictures/icon";
import { Logo } from "~/ui/pictures/logo";
import { describeUnstated, everyFact, type JobFact } from "../advert";
import { unstatedType } from "../job";
import { JobCard } from "../job-card";
import { SkillList } from "../skill-list";
import { ApplyCard } from "./apply-card";
import type { JobDetail } from "./find-job.server";
import type { JobViewing } from "./view-job.server";

interface JobProps {
  job: Serialized<JobDetail>;
}

interface JobPageProps extends Serialized<JobViewing> {
  /** Shown beside Share. */
  actions?: ReactNode;
  gettingThere?: ReactNode;
}

/** All of a job's page but its container and the link back. It has the page's h1. */
export function JobPage({ job, offer, similar, actions, gettingThere }: JobPageProps): ReactNode {
  return (
    <div className="stack-large">
      {offer === "preview" && <PreviewNotice job={job} />}
      {offer === "closed" && <ClosedNotice job={job} />}
      <Heading job={job}>
        {actions}
        {offer !== "preview" && <ShareButton />}
      </Heading>
      <div className="job-layout">
        <ApplyCard job={job} offer={offer} />
        <div className="stack job-main">
          <Overview job={job} />
          {gettingThere}
        </div>
        <AboutCompany job={job} />
      </div>
      {offer !== "preview" && (
        <section id="similar-jobs" className="stack">
          <h2>Similar Jobs</h2>
          {similar.length === 0 ? (
            <p>
              There is nothing similar just now. <Link to="/careers">See all open jobs.</Link>
            </p>
          ) : (
            <div className="job-grid">
              {similar.map((other) => (
                <JobCard key={other.id} job={other} compact />
              ))}
            </div>
          )}
        </section>
      )}
      {offer !== "preview" && (
        <div className="spread">
          <ReportLink subject="job" id={job.id} />
          {offer !== "closed" && (
            <a className="back-link small" href={href("/job/:id/poster", job.id)} rel="nofollow">
              <Icon name="print" />
              Print a poster
            </a>
          )}
        </div>
      )}
    </div>
  );
}

function PreviewNotice({ job }: JobProps): ReactNode {
  return (
    <Callout title="Preview: only your team can see this page">
      <p>
        {job.state === "draft" ? "This job is still a draft. " : "This job is not public. "}
        <Link to="/dashboard/jobs">See where it stands in Manage Jobs.</Link>
      </p>
    </Callout>
  );
}

function ClosedNotice({ job }: JobProps): ReactNode {
  return (
    <Callout tone="warning" title="This job has closed">
      <p>
        {job.filled ? "The position has been filled. " : "It is no longer taking applications. "}
        <a href="#similar-jobs">See similar jobs that are open.</a>
      </p>
    </Callout>
  );
}

function Heading({ job, children }: JobProps & { children: ReactNode }): ReactNode {
  const { company } = job;
  return (
    <header className="job-heading">
      <Logo name={company.name} sector={company.sector} image={company.logo} size="large" />
      <div className="stack-small">
        <h1>{job.title}</h1>
        <ul className="meta job-facts">
          <MetaItem icon="building">
            <a href={href("/company/:slug", company.slug)}>{company.name}</a>
          </MetaItem>
          <MetaItem icon="pin">{job.location}</MetaItem>
          <MetaItem icon="pay">{job.salary}</MetaItem>
          {job.jobType !== unstatedType && (
            <li>
              <Badge tone="info">{job.jobType}</Badge>
            </li>
          )}
        </ul>
      </div>
      <div className="cluster">{children}</div>
    </header>
  );
}

function Overview({ job }: JobProps): ReactNode {
  const factsOf = (wanted: JobFact["part"]): JobFact[] =>
    everyFact(job).filter(({ part }) => part === wanted);
  const [training, suitability] = [factsOf("apprenticeship"), factsOf("suitability")];
  const posted: Fact = {
    icon: "clock",
    label: "Posted",
    value: job.publishedAt && formatDate(job.publishedAt),
  };
  return (
    <section className="card stack job-overview">
      <h2>Job Overview</h2>
      <Facts items={[...factsOf("overview"), posted]} />
      {training.length > 0 && (
        <>
          <h2>The apprenticeship</h2>
          <Facts items={training} />
        </>
      )}
      <h2>Can I do this?</h2>
      <Facts items={suitability} />
      {describeUnstated(job) && (
        <p className="quiet">
          Where something is not stated, the employer may still ask for it. Read the whole advert.
        </p>
      )}
      <h2>Job Description</h2>
      {/* People of school age apply here, where an adult is copied in, and not by following a link. */}
      <Paragraphs text={job.description} links={job.youngestAgeBand !== "school"} />
      {job.requiredSkills.length > 0 && <h2>Required Skills</h2>}
      <SkillList skills={job.requiredSkills} />
      {job.questions.length > 0 && (
        <div className="prose">
          <h2>You will be asked</h2>
          <ul>
            {job.questions.map((question, index) => (
              <li key={index}>{question}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function AboutCompany({ job: { company } }: JobProps): ReactNode {
  const website = company.website && <WebsiteLink address={company.website} />;
  return (
    <section className="card stack">
      <h2>{`About ${company.name}`}</h2>
      <Paragraphs text={company.description} links />
      <Facts
        items={[
          { label: "Sector", value: company.sector },
          { label: "Team size", value: company.teamSize },
          { label: "Founded", value: company.founded },
          { label: "Website", value: website },
        ]}
      />
      <ButtonLink to={href("/company/:slug", company.slug)} variant="secondary">
        View Company Profile
      </ButtonLink>
    </section>
  );
}
