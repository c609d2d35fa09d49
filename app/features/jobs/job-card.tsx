import type { ReactNode } from "react";
import { ageLimitLabels, isOldEnough } from "~/features/accounts/account";
import { describeDistance } from "~/features/places/place";
import { formatDate, formatMinutes } from "~/lib/dates";
import { href, withSuffix } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { CachedFragment } from "~/ui/cached-fragment";
import { MetaItem } from "~/ui/content/meta-item";
import { buttonClass } from "~/ui/links/button";
import { Icon } from "~/ui/pictures/icon";
import { ColouredLogo } from "~/ui/pictures/logo";
import { useSectorLook } from "~/ui/pictures/sector";
import { useViewer } from "~/ui/root-data";
import { describePlaces, describeUnstated, placementDates } from "./advert";
import { describeLevel } from "./apprenticeship";
import { unstatedType } from "./job";
import type { JobSummary } from "./list-jobs.server";
import { isRoughlyPlaced } from "./page/job-address";
import { SkillList } from "./skill-list";

const skillsShown = 5;

interface JobCardProps {
  job: Serialized<JobSummary>;
  /** Leaves out the description, and has only "Learn More" to press. */
  compact?: boolean;
  /** For the company's own page. */
  hideCompany?: boolean;

  /** Its distance is from an approximate point. */
  roughOrigin?: boolean;
}

// Plain links, because a page of fifty cards renders much faster without the router's.
export function JobCard({ job, compact, hideCompany, roughOrigin }: JobCardProps): ReactNode {
  const { company } = job;
  const colours = useSectorLook(company.sector).className;
  const away = howFar(job, roughOrigin || isRoughlyPlaced(job));
  return (
    <article className={compact ? "card job-card" : "card job-card job-card-full"}>
      <CachedFragment cacheKey={[job.fingerprint, away, colours, compact, hideCompany]}>
        {() => (
          <>
            <header>
              {!hideCompany && (
                <ColouredLogo name={company.name} colours={colours} image={company.logo} />
              )}
              <div>
                <h3>
                  <a href={href("/job/:id", job.id)}>{job.title}</a>
                </h3>
                {!hideCompany && <a href={href("/company/:slug", company.slug)}>{company.name}</a>}
              </div>
            </header>
            <KeyFacts job={job} away={away} />
            {!compact && <p className="job-excerpt">{job.excerpt}</p>}
            <SkillList skills={job.requiredSkills} limit={skillsShown} />
          </>
        )}
      </CachedFragment>
      <footer>
        <p className="job-posted">{`Posted ${formatDate(job.publishedAt)}${job.sourceName ? `, from ${job.sourceName}` : ""}`}</p>
        {compact ? (
          <a
            className={buttonClass({ variant: "secondary", small: true })}
            href={href("/job/:id", job.id)}
          >
            Learn More<span className="visually-hidden">{` about ${job.title}`}</span>
          </a>
        ) : (
          <Actions job={job} />
        )}
      </footer>
    </article>
  );
}

function KeyFacts({ job, away }: { job: Serialized<JobSummary>; away: string | null }): ReactNode {
  const training = [
    job.level && describeLevel(job.level),
    job.course,
    job.college,
    job.length,
    job.startDate && `from ${formatDate(job.startDate)}`,
    job.level && job.hoursPerWeek && `${job.hoursPerWeek} hours a week`,
  ]
    .filter(Boolean)
    .join(" · ");
  const placement = [describePlaces(job), placementDates(job)].filter(Boolean).join(" · ");
  const unstated = describeUnstated(job);
  return (
    <ul className="meta job-facts">
      <li>
        {job.jobType !== unstatedType && <Badge tone="info">{job.jobType}</Badge>}
        {job.youngestAgeBand !== "young" && <Badge>{ageLimitLabels[job.youngestAgeBand]}</Badge>}
        {job.needsExperience === false && <Badge tone="success">No experience needed</Badge>}
        {job.needsLicence && <Badge>Driving licence needed</Badge>}
      </li>
      <MetaItem icon="pin">{away ? `${job.location} · ${away}` : job.location}</MetaItem>
      <MetaItem icon="pay">{job.salary}</MetaItem>
      <MetaItem icon="calendar">{job.deadline && `Apply by ${formatDate(job.deadline)}`}</MetaItem>
      {training && (
        <li className="job-training">
          <Icon name="star" />
          {training}
        </li>
      )}
      <MetaItem icon="people">{placement}</MetaItem>
      {unstated && <li>{unstated}</li>}
    </ul>
  );
}

function howFar({ miles, reach }: Serialized<JobSummary>, isRough: boolean): string | null {
  if (!reach) return miles === null ? null : describeDistance(miles, isRough);
  const time = `${isRough ? "about " : ""}${formatMinutes(Math.max(reach.minutes, isRough ? 5 : 1))}`;
  const wait = reach.waitMinutes > 45 ? `, with a wait of ${formatMinutes(reach.waitMinutes)}` : "";
  return `${time} ${reach.onFoot ? "on foot" : "by bus"}${wait}`;
}

function Actions({ job }: { job: Serialized<JobSummary> }): ReactNode {
  const viewer = useViewer();
  const page = href("/job/:id", job.id);
  const isTooYoung = viewer?.ageBand && !isOldEnough(viewer.ageBand, job.youngestAgeBand);
  return (
    <div className="job-actions">
      {viewer?.accountType !== "business" && !isTooYoung && (
        <a
          className={buttonClass({ small: true })}
          href={job.applyUrl ? withSuffix(page, "#apply") : href("/job/:id/apply", job.id)}
        >
          Apply Now
        </a>
      )}
      <a href={page}>View Details</a>
      <a href={href("/company/:slug", job.company.slug)}>Company Profile</a>
      {!viewer && !job.applyUrl && <span className="quiet">Sign in to apply</span>}
    </div>
  );
}
