import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findPerson } from "~/features/accounts/console/find-account.server";
import { nameOrAddress } from "~/features/moderation/record";
import { SuspendDialog } from "~/screens/console/suspension";
import { recordLoader, suspendHandler } from "~/screens/console/loaders.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this account" });

export const loader = recordLoader(findPerson);

export const action = formAction(requireAdmin, suspendHandler("account"));

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return <SuspendDialog type="account" id={record.id} name={nameOrAddress(record)} />;
}
