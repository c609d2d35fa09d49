import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyJob } from "~/features/jobs/console/find-any-job.server";
import { deleteJob } from "~/features/moderation/delete-job.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { recordLoader } from "~/screens/console/loaders.server";
import { WhatWillGo } from "~/screens/console/record-parts";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete this job" });

export const loader = recordLoader(findAnyJob);

export const action = formAction(requireAdmin, {
  async run({ params: { id = "" }, actor }) {
    await deleteJob(actor.id, id);
    return done("/admin/jobs", "Job deleted");
  },
});

export default function DeleteJob(): ReactNode {
  const { title, _count } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Delete ${title}?`} confirm="Delete job">
      <WhatWillGo
        counts={{ application: _count.applications, "unfinished application": _count.drafts }}
      />
      {_count.applications > 0 && (
        <p>
          Their CVs and messages go too. We email anybody who was hired or is still waiting to hear.
        </p>
      )}
    </ConfirmDialog>
  );
}
