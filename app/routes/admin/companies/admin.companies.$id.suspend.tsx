import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { recordLoader, suspendAction } from "~/screens/console/loaders.server";
import { SuspendDialog } from "~/screens/console/suspension";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this company" });

export const loader = recordLoader(findProfile);

export const action = suspendAction("company");

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return (
    <SuspendDialog type="company" name={record.name}>
      Its page, jobs and stories are hidden, and its team loses access to applicants at once.
      Interviews and work experience that are still to come are cancelled for good, and their
      applicants are told not to go.
    </SuspendDialog>
  );
}
