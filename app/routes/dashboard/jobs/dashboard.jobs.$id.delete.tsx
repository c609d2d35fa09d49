import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { deleteOwnJob } from "~/features/jobs/editing/delete-own-job.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { jobListPath, requireOwnJob } from "~/screens/dashboard/own-job.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete a job" });

export async function loader(args: LoaderFunctionArgs) {
  const { title } = await requireOwnJob(args);
  return { title, list: jobListPath(args.request) };
}

export const action = formAction(requireMember, {
  async run({ actor, params: { id = "" }, request }) {
    await deleteOwnJob(asEditor(actor), id);
    return done(jobListPath(request), "Job deleted");
  },
});

export default function DeleteJob(): ReactNode {
  const { title, list } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Delete ${title}?`} closeTo={list} confirm="Delete job">
      <p>This cannot be undone. If you may want it again, close it instead.</p>
    </ConfirmDialog>
  );
}
