import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyJob } from "~/features/jobs/console/find-any-job.server";
import { SuspendDialog } from "~/screens/console/suspension";
import { recordLoader, suspendHandler } from "~/screens/console/loaders.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this job" });

export const loader = recordLoader(findAnyJob);

export const action = formAction(requireAdmin, suspendHandler("job"));

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return <SuspendDialog type="job" id={record.id} name={record.title} />;
}
