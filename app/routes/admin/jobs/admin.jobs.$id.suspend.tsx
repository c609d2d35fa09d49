import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyJob } from "~/features/jobs/console/find-any-job.server";
import { recordLoader, suspendAction } from "~/screens/console/loaders.server";
import { SuspendDialog } from "~/screens/console/suspension";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this job" });

export const loader = recordLoader(findAnyJob);

export const action = suspendAction("job");

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return (
    <SuspendDialog type="job" name={record.title}>
      It is hidden from the public, and nobody can apply or accept an offer. The company can still
      read applications that were already sent. Work experience that has been accepted goes on: to
      cancel it, suspend the company.
    </SuspendDialog>
  );
}
