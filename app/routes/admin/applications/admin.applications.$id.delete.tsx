import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { toldOfRemoval } from "~/features/applications/application";
import { findAnyApplication } from "~/features/applications/console/find-any-application.server";
import { deleteApplication } from "~/features/hiring/delete-applications.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { recordLoader } from "~/screens/console/loaders.server";
import { WhatWillGo } from "~/screens/console/record-parts";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete this application" });

export const loader = recordLoader(findAnyApplication);

export const action = formAction(requireAdmin, {
  async run({ params: { id = "" }, actor }) {
    await deleteApplication(actor.id, id);
    return done("/admin/applications", "Application deleted");
  },
});

export default function DeleteApplication(): ReactNode {
  const { status, cv, messages, _count } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Delete this application?" confirm="Delete application">
      <WhatWillGo
        counts={{
          "attached CV": cv ? 1 : 0,
          message: messages.length,
          "private note": _count.notes,
        }}
      />
      {toldOfRemoval.includes(status) && <p>We email the applicant.</p>}
    </ConfirmDialog>
  );
}
