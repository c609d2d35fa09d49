import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { actForCompany } from "~/features/companies/team/ownership.server";
import { everyFact } from "~/features/jobs/advert";
import {
  companyOfJob,
  findAnyJob,
  findJobToEdit,
} from "~/features/jobs/console/find-any-job.server";
import { jobStatus } from "~/features/jobs/console/job-status";
import { closeJob } from "~/features/jobs/editing/close-job.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import { found } from "~/lib/errors";
import { noFields } from "~/lib/forms/fields";
import { href, withQuery } from "~/lib/href";
import { recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink } from "~/screens/console/record-parts";
import { SuspendOrRestore } from "~/screens/console/suspension";
import { Facts } from "~/ui/content/facts";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Stat } from "~/ui/content/stat";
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
      const { title } = found(await findJobToEdit(id));
      await closeJob(
        await actForCompany(actor.id, await companyOfJob(id), `closed your job, “${title}”`),
        id,
        false,
        new Date(),
      );
      return done(href("/admin/jobs/:id", id), "Job closed");
    },
  },
});

export default function Job(): ReactNode {
  const { record: job, ...history } = useLoaderData<typeof loader>();
  const { id, company, state, suspendedAt, publishedAt } = job;

  const isPublic = company.isPublic && state !== "draft" && !suspendedAt;

  return (
    <RecordPage
      type="job"
      list="jobs"
      id={id}
      status={jobStatus(job)}
      {...history}
      actions={
        <>
          {isPublic && <ActionLink to={href("/job/:id", id)}>View public page</ActionLink>}
          {!job.sourceName ? (
            <ActionLink to={href("/admin/jobs/:id/edit", id)}>Edit job</ActionLink>
          ) : (
            <ActionLink to={href("/admin/jobs/:id/move", id)}>Move to another company</ActionLink>
          )}
          {state === "open" && (
            <ActionButton id="close" variant="secondary" small>
              Close job
            </ActionButton>
          )}
          <SuspendOrRestore to={href("/admin/jobs/:id/suspend", id)} of={job} />
          <ActionLink to={href("/admin/jobs/:id/delete", id)}>Delete</ActionLink>
        </>
      }
    >
      <section className="card stack">
        <h2>Advert</h2>
        <Facts
          items={[
            { label: "Company", value: <CompanyLink company={company} /> },
            { label: "Published", value: publishedAt && formatDate(publishedAt) },
            ...everyFact(job).map((fact) =>
              fact.value === job.applyUrl
                ? { ...fact, value: <WebsiteLink address={fact.value} /> }
                : fact,
            ),
          ]}
        />
        <Paragraphs text={job.description} />
      </section>
      <div className="stats">
        <Stat
          label="Applications"
          value={job._count.applications}
          to={withQuery("/admin/applications", { job: id })}
        />
      </div>
    </RecordPage>
  );
}
