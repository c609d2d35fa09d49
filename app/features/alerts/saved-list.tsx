import type { ReactNode } from "react";
import { whoCanApply } from "~/features/jobs/advert";
import { unstatedType } from "~/features/jobs/job";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { MetaItem } from "~/ui/content/meta-item";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink, Link } from "~/ui/links/link";
import { QrCode } from "~/ui/pictures/qr-code";
import { useRootData } from "~/ui/root-data";
import type { SavedJobRow } from "./saved-jobs.server";

export function SavedList({ jobs }: { jobs: Serialized<SavedJobRow>[] }): ReactNode {
  return (
    <ul className="stack-small saved-jobs">
      {jobs.map((job) => (
        <SavedJob key={job.id} job={job} />
      ))}
    </ul>
  );
}

function SavedJob({ job }: { job: Serialized<SavedJobRow> }): ReactNode {
  const origin = useRootData()?.origin;
  const path = href("/job/:id", job.id);
  const deadline = !job.closed && job.deadline && `Apply by ${formatDate(job.deadline)}`;
  const which = <span className="visually-hidden">{`: ${job.title}`}</span>;
  return (
    <li className="card card-row">
      <div className="stack-small">
        <h2>
          <Link to={path}>{job.title}</Link>
        </h2>
        <p className="cluster">
          {job.company.name}
          {job.jobType !== unstatedType && <Badge tone="info">{job.jobType}</Badge>}
          {job.applicationId && <Badge tone="success">Applied</Badge>}
          {job.closed && <Badge tone="warning">Closed</Badge>}
        </p>
        <ul className="meta">
          <MetaItem icon="pin">{job.location}</MetaItem>
          <MetaItem icon="pay">{job.salary}</MetaItem>
          <MetaItem icon="calendar">{deadline}</MetaItem>
          <MetaItem icon="user">{job.ageStated ? whoCanApply(job) : "Age not stated"}</MetaItem>
        </ul>
        <p className="print-only">{job.excerpt}</p>
        <p className="print-only small">{`${origin}${path}`}</p>
      </div>
      <QrCode className="print-only" pattern={job.qr} label={`QR code for ${job.title}`} />
      <div className="cluster no-print">
        <ButtonLink
          to={job.applicationId ? href("/account/applications/:id", job.applicationId) : path}
          variant="secondary"
          small
        >
          {job.applicationId ? "View application" : "View job"}
          {which}
        </ButtonLink>
        <ActionButton id={`remove:${job.id}`} values={{ jobId: job.id }} variant="quiet" small>
          Remove
          {which}
        </ActionButton>
      </div>
    </li>
  );
}
