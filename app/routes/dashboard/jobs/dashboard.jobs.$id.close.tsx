import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import {
  cancelInterviewsForJob,
  listBookedInterviews,
} from "~/features/applications/deciding/booked-interviews.server";
import { closingWithInterviewsForm } from "~/features/applications/deciding/decision-forms";
import { InterviewQuestion } from "~/features/applications/deciding/interview-question";
import { asEditor } from "~/features/companies/company";
import { closeJob } from "~/features/jobs/editing/close-job.server";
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
  const { id, title, _count } = await requireOwnJob(args);
  const interviews = await listBookedInterviews(
    await requireMember(args),
    { jobId: id },
    new Date(),
  );
  return { title, applications: _count.applications, interviews, list: jobListPath(args.request) };
}

export const action = formAction(requireMember, {
  schema: closingWithInterviewsForm,
  async run({ actor, value: { filled, interview }, params: { id = "" }, request }) {
    await closeJob(asEditor(actor), id, filled, new Date());
    if (interview === "cancelled") await cancelInterviewsForJob(actor, id, new Date());
    const title = filled ? "Job marked as filled" : "Job closed";
    return done(jobListPath(request), title);
  },
});

export default function CloseJob(): ReactNode {
  const { title, applications, interviews, list } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Close ${title}?`} closeTo={list} confirm="Close job" variant="primary">
      <p>Nobody else will be able to apply. You can relist it later.</p>
      {applications > 0 && (
        <p>{`You keep its ${plural(applications, "application")}. Closing sends no emails, so please give everybody an answer.`}</p>
      )}
      <Checkbox name="filled" label="We have filled this job" />
      <InterviewQuestion interviews={interviews} />
    </ConfirmDialog>
  );
}
