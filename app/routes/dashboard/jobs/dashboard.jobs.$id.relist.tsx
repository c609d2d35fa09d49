import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { relistJob } from "~/features/jobs/editing/extend-job.server";
import { suggestedDeadline } from "~/features/jobs/editing/job-editing";
import { DeadlineField } from "~/features/jobs/editing/job-fields";
import { deadlineForm } from "~/features/jobs/editing/job-form";
import { jobNotice } from "~/features/jobs/editing/job-notice.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { jobListPath, requireOwnJob } from "~/screens/dashboard/own-job.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Relist a job" });

export async function loader(args: LoaderFunctionArgs) {
  const { title, endsOn } = await requireOwnJob(args);
  const deadline = suggestedDeadline(new Date(), endsOn);
  return { title, deadline, list: jobListPath(args.request) };
}

export const action = formAction(requireMember, {
  schema: deadlineForm,
  async run({ actor, value, params: { id = "" } }) {
    const now = new Date();
    await relistJob(asEditor(actor), id, value.deadline, now);
    return { to: "/dashboard/jobs", notice: await jobNotice(id, "Job relisted", now) };
  },
});

export default function RelistJob(): ReactNode {
  const { title, deadline, list } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title={`Relist ${title}`}
      closeTo={list}
      confirm="Relist job"
      variant="primary"
      defaults={{ deadline }}
    >
      <p>
        It opens again as if it were posted today. People who applied before cannot apply again. For
        a fresh start, copy it instead.
      </p>
      <DeadlineField />
    </ConfirmDialog>
  );
}
