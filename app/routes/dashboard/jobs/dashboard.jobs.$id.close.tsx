import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { closeJob } from "~/features/jobs/editing/close-job.server";
import { closingForm } from "~/features/jobs/editing/job-form";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { plural } from "~/lib/text/text";
import { jobListPath, requireOwnJob } from "~/screens/dashboard/own-job.server";
import { Checkbox } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Close a job" });

export async function loader(args: LoaderFunctionArgs) {
  const { title, _count } = await requireOwnJob(args);
  return { title, applications: _count.applications, list: jobListPath(args.request) };
}

export const action = formAction(requireMember, {
  schema: closingForm,
  async run({ actor, value: { filled }, params: { id = "" }, request }) {
    await closeJob(asEditor(actor), id, filled, new Date());
    const title = filled ? "Job marked as filled" : "Job closed";
    return done(jobListPath(request), title);
  },
});

export default function CloseJob(): ReactNode {
  const { title, applications, list } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Close ${title}?`} closeTo={list} confirm="Close job" variant="primary">
      <p>Nobody else will be able to apply. You can relist it later.</p>
      {applications > 0 && (
        <p>{`You keep its ${plural(applications, "application")}. Closing sends no emails, so please give everybody an answer.`}</p>
      )}
      <Checkbox name="filled" label="We have filled this job" />
    </ConfirmDialog>
  );
}
