import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { extendJob } from "~/features/jobs/editing/extend-job.server";
import { suggestedExtension } from "~/features/jobs/editing/job-editing";
import { DeadlineField } from "~/features/jobs/editing/job-fields";
import { deadlineForm } from "~/features/jobs/editing/job-form";
import { jobNotice } from "~/features/jobs/editing/job-notice.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { jobListPath, requireOwnJob } from "~/screens/dashboard/own-job.server";
import { formatDate } from "~/lib/dates";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Extend a job" });

export async function loader(args: LoaderFunctionArgs) {
  const { title, deadline, endsOn } = await requireOwnJob(args);
  const suggested = suggestedExtension({ deadline, endsOn }, new Date());
  return { title, deadline, suggested, list: jobListPath(args.request) };
}

export const action = formAction(requireMember, {
  schema: deadlineForm,
  async run({ actor, value, params: { id = "" }, request }) {
    const now = new Date();
    await extendJob(asEditor(actor), id, value.deadline, now);
    return { to: jobListPath(request), notice: await jobNotice(id, "Closing date changed", now) };
  },
});

export default function ExtendJob(): ReactNode {
  const { title, deadline, suggested, list } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title={`Extend ${title}`}
      closeTo={list}
      confirm="Change closing date"
      variant="primary"
      defaults={{ deadline: suggested }}
    >
      {deadline && <p>{`At the moment, its closing date is ${formatDate(deadline)}.`}</p>}
      <DeadlineField />
    </ConfirmDialog>
  );
}
