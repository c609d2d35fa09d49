import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { findProfile } from "~/features/companies/find-profile.server";
import { suggestedDeadline } from "~/features/jobs/job-editing";
import { JobButtons, jobDefaults, JobFields, newJobDefaults } from "~/features/jobs/job-fields";
import { jobForm } from "~/features/jobs/job-form";
import { jobNotice } from "~/features/jobs/job-notice.server";
import { saveJob } from "~/features/jobs/save-job.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { requireOwnJob } from "~/http/own-job.server";
import { Form } from "~/ui/form/form";
import { page } from "~/ui/page";
import { PageHeader } from "~/ui/page-header";

export const handle = page({ title: "Post a job" });

export async function loader(args: LoaderFunctionArgs) {
  const { companyId } = (await requireMember(args)).membership;
  const copy = new URL(args.request.url).searchParams.get("copy");
  const original = copy ? await requireOwnJob(args, copy) : null;
  return {
    original,
    town: (await findProfile(companyId))?.town,
    deadline: suggestedDeadline(new Date(), original?.endsOn),
  };
}

export const action = formAction(requireMember, {
  schema: jobForm,
  async run({ actor, value }) {
    const now = new Date();
    const id = await saveJob(asEditor(actor), value, now);
    if (value.intent === "preview") return { to: `/dashboard/jobs/${id}/preview` };
    return { to: "/dashboard/jobs", notice: await jobNotice(id, "Job published", now) };
  },
});

export default function NewJob(): ReactNode {
  const { original, town, deadline } = useLoaderData<typeof loader>();
  const start = original ? jobDefaults(original) : { ...newJobDefaults, location: town };
  return (
    <>
      <PageHeader
        title="Post a job"
        intro={original && `This starts as a copy of ${original.title}.`}
        back={{ to: "/dashboard/jobs", label: "Back to your jobs" }}
      />
      <Form id="job" defaults={{ ...start, deadline }}>
        <JobFields />
        <JobButtons state="draft" />
      </Form>
    </>
  );
}
