import type { ReactNode } from "react";
import { ageLimitLabels } from "~/features/accounts/account";
import { ReplyTimeNote } from "~/features/companies/page/reply-time-note";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { buttonClass } from "~/ui/links/button";
import { ButtonLink } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";
import type { ApplyOffer } from "./apply-offer";
import type { JobDetail } from "./find-job.server";

interface ApplyCardProps {
  job: Serialized<JobDetail>;
  offer: ApplyOffer;
}

const headings: Partial<Record<ApplyOffer, string>> = {
  closed: "Applications have closed",
  full: "All the places are taken",
  "too-young": "One for later",
};

export function ApplyCard({ job, offer }: ApplyCardProps): ReactNode {
  return (
    <section id="apply" className="card stack-small apply-card">
      <h2>{headings[offer] ?? "Apply for this job"}</h2>
      <Offer job={job} offer={offer} />
    </section>
  );
}

function Offer({ job, offer }: ApplyCardProps): ReactNode {
  switch (offer) {
    case "preview":
      return <p>People will apply from here once this job is public.</p>;
    case "closed":
      return <ButtonLink to="/careers">See open jobs</ButtonLink>;
    case "full":
      return (
        <p>
          This opens again if somebody drops out. <a href="#similar-jobs">See what else is open.</a>
        </p>
      );
    case "business":
      return <p>Only personal accounts can apply</p>;
    case "too-young":
      return (
        <p>
          This one is for people aged {ageLimitLabels[job.youngestAgeBand]}, so you cannot apply
          just yet. <a href="#similar-jobs">See what is open to you.</a>
        </p>
      );
    case "sign-in":
    case "apply":
      return (
        <>
          {job.deadline && <p>{`Apply by the end of ${formatDate(job.deadline)}.`}</p>}
          {job.applyUrl ? (
            <ApplyElsewhere job={job} address={job.applyUrl} />
          ) : (
            <>
              <ButtonLink to={href("/job/:id/apply", job.id)}>Apply Now</ButtonLink>
              {offer === "sign-in" && (
                <p className="quiet">Sign in to apply. We will bring you straight back here.</p>
              )}
              <ReplyTimeNote replyTime={job.company.replyTime} />
            </>
          )}
        </>
      );
  }
}

function ApplyElsewhere({
  job,
  address,
}: Pick<ApplyCardProps, "job"> & { address: string }): ReactNode {
  return (
    <>
      <a href={href("/job/:id/go", job.id)} className={buttonClass({})} rel="nofollow noopener">
        Apply Now
        <Icon name="external" />
      </a>
      <p className="quiet">
        {job.sourceName && `This advert is from ${job.sourceName}. `}
        {`You will apply on another website: ${new URL(address).hostname}`}
      </p>
    </>
  );
}
