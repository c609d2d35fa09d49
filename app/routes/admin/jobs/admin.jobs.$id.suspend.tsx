import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyJob } from "~/features/moderation/jobs/find-any-job.server";
import { SuspendDialog } from "~/features/moderation/suspension";
import { recordLoader, suspendHandler } from "~/http/admin.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { page } from "~/ui/page";

export const handle = page({ title: "Suspend this job" });

export const loader = recordLoader(findAnyJob);

export const action = formAction(requireAdmin, suspendHandler("job"));

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return <SuspendDialog type="job" id={record.id} name={record.title} />;
}
