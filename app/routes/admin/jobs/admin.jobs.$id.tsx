import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ageLimitLabels } from "~/features/accounts/account";
import { closeJob } from "~/features/jobs/editing/close-job.server";
import { JobDescription } from "~/features/jobs/job-description-text";
import { noFields } from "~/screens/console/admin-forms";
import { standIn } from "~/features/companies/team/ownership.server";
import { companyOfJob, findAnyJob } from "~/features/jobs/console/find-any-job.server";
import { recordPath } from "~/features/moderation/record";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink, CountOf } from "~/screens/console/record-parts";
import { jobStanding } from "~/features/moderation/standing";
import { SuspendOrRestore } from "~/screens/console/suspension";
import { done, recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { formatDate } from "~/lib/dates";
import { Facts } from "~/ui/content/facts";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { WebsiteLink } from "~/ui/links/website-link";

export const loader = recordPageLoader("job", findAnyJob);

export const handle = page<typeof loader>(({ record }) => ({ title: record.title }));

export const action = formActions(requireAdmin, {
  restore: restoreHandler("job"),
  close: {
    schema: noFields,
    async run({ params: { id = "" }, actor }) {
      await closeJob(await standIn(actor.id, await companyOfJob(id)), id, false, new Date());
      return done(recordPath("job", id), "Job closed");
    },
  },
});

export default function Job(): ReactNode {
  const { record: job, activity, suspendedFor } = useLoaderData<typeof loader>();
  const { id, company, state, suspendedAt, applyUrl, publishedAt, deadline } = job;
  const path = recordPath("job", id);
  const unowned = company.members.length === 0;
  const isPublic = company.isPublic && state !== "draft" && !suspendedAt;

  return (
    <>
      <RecordPage
        type="job"
        id={id}
        title={job.title}
        standing={jobStanding(job)}
        activity={activity}
        suspendedFor={suspendedFor}
        actions={
          <>
            {isPublic && <ActionLink to={`/job/${id}`}>View public page</ActionLink>}
            {unowned && <ActionLink to={`${path}/edit`}>Edit job</ActionLink>}
            {unowned && state === "open" && (
              <ActionButton id="close" variant="secondary" small>
                Close job
              </ActionButton>
            )}
            <SuspendOrRestore type="job" id={id} suspended={suspendedAt !== null} />
            <ActionLink to={`${path}/delete`}>Delete</ActionLink>
          </>
        }
      >
        <section className="card stack">
          <h2>Advert</h2>
          <Facts
            items={[
              { label: "Company", value: <CompanyLink company={company} /> },
              { label: "Type", value: job.jobType },
              { label: "Location", value: job.location },
              { label: "Pay", value: job.salary },
              { label: "Who can apply", value: ageLimitLabels[job.youngestAgeBand] },
              { label: "Published", value: publishedAt && formatDate(publishedAt) },
              { label: "Closing date", value: deadline && formatDate(deadline) },
              { label: "Link to apply", value: applyUrl && <WebsiteLink address={applyUrl} /> },
              { label: "Skills", value: job.requiredSkills.join(", ") },
              { label: "Questions", value: job.questions.join(" ") },
            ]}
          />
          <div className="prose">
            <JobDescription text={job.description} />
          </div>
        </section>
        <div className="stats">
          <CountOf
            label="Applications"
            value={job._count.applications}
            list="application"
            scope={{ job: id }}
          />
        </div>
      </RecordPage>
      <Outlet />
    </>
  );
}
