import type { ReactNode } from "react";
import { ageLimitLabels } from "~/features/accounts/account";
import { formatDate } from "~/lib/dates";
import { plural } from "~/lib/text/text";
import { Badge } from "~/ui/content/badge";
import { buttonClass } from "~/ui/links/button";
import { Icon } from "~/ui/pictures/icon";
import { Logo } from "~/ui/pictures/logo";
import { useViewer } from "~/ui/root-data";
import type { JobSummary } from "./job-summary";
import { placementDates } from "./placement";
import { SkillList } from "./skill-list";

const skillsShown = 5;

interface JobCardProps {
  job: JobSummary;
  /** Leaves out the description, and has only "Learn More" to press. */
  compact?: boolean;
  /** For the company's own page. */
  hideCompany?: boolean;
  heading?: "h2" | "h3";
}

// Plain links, because a page of fifty cards renders much faster without the router's.
export function JobCard({
  job,
  compact,
  hideCompany,
  heading: Heading = "h3",
}: JobCardProps): ReactNode {
  const { company } = job;
  return (
    <article className={compact ? "card job-card" : "card job-card job-card-full"}>
      <header>
        {!hideCompany && <Logo name={company.name} sector={company.sector} image={company.logo} />}
        <div>
          <Heading>
            <a href={`/job/${job.id}`}>{job.title}</a>
          </Heading>
          {!hideCompany && <a href={`/company/${company.slug}`}>{company.name}</a>}
        </div>
      </header>
      <KeyFacts job={job} />
      {!compact && <p className="job-excerpt">{job.excerpt}</p>}
      <SkillList skills={job.requiredSkills} limit={skillsShown} />
      <footer>
        <p className="job-posted">{`Posted ${formatDate(job.publishedAt)}`}</p>
        {compact ? (
          <a className={buttonClass({ variant: "secondary", small: true })} href={`/job/${job.id}`}>
            Learn More<span className="visually-hidden">{` about ${job.title}`}</span>
          </a>
        ) : (
          <Actions job={job} />
        )}
      </footer>
    </article>
  );
}

function KeyFacts({ job }: { job: JobSummary }): ReactNode {
  const placement = [job.places && plural(job.places, "place"), placementDates(job)]
    .filter(Boolean)
    .join(" · ");
  return (
    <ul className="meta job-facts">
      <li>
        <Badge tone="info">{job.jobType}</Badge>
        {job.youngestAgeBand !== "young" && <Badge>{ageLimitLabels[job.youngestAgeBand]}</Badge>}
        {!job.needsExperience && <Badge tone="success">No experience needed</Badge>}
        {job.needsLicence && <Badge>Driving licence needed</Badge>}
      </li>
      <li>
        <Icon name="pin" />
        {job.miles === null ? job.location : `${job.location} · ${describeDistance(job.miles)}`}
      </li>
      {job.salary && (
        <li>
          <Icon name="pay" />
          {job.salary}
        </li>
      )}
      {placement && (
        <li>
          <Icon name="people" />
          {placement}
        </li>
      )}
      {job.deadline && (
        <li>
          <Icon name="calendar" />
          {`Apply by ${formatDate(job.deadline)}`}
        </li>
      )}
    </ul>
  );
}

function describeDistance(miles: number): string {
  return miles < 1 ? "under a mile away" : `${plural(miles, "mile")} away`;
}

function Actions({ job }: { job: JobSummary }): ReactNode {
  const viewer = useViewer();
  const page = `/job/${job.id}`;
  return (
    <div className="job-actions">
      {viewer?.accountType !== "business" && (
        <a
          className={buttonClass({ small: true })}
          href={job.appliesElsewhere ? `${page}#apply` : `${page}/apply`}
        >
          Apply Now
        </a>
      )}
      <a className={buttonClass({ variant: "secondary", small: true })} href={page}>
        View Details
      </a>
      <a href={`/company/${job.company.slug}`}>Company Profile</a>
      {!viewer && !job.appliesElsewhere && <span className="quiet">Sign in to apply</span>}
    </div>
  );
}
