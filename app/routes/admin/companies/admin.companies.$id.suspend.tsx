import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { SuspendDialog } from "~/screens/console/suspension";
import { recordLoader, suspendHandler } from "~/screens/console/loaders.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this company" });

export const loader = recordLoader(findProfile);

export const action = formAction(requireAdmin, suspendHandler("company"));

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return <SuspendDialog type="company" id={record.id} name={record.name} />;
}
