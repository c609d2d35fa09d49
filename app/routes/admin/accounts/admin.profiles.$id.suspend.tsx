import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { findAccount } from "~/features/accounts/console/find-account.server";
import { recordLoader, suspendAction } from "~/screens/console/loaders.server";
import { SuspendDialog } from "~/screens/console/suspension";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this account" });

export const loader = recordLoader(findAccount);

export const action = suspendAction("account");

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return (
    <SuspendDialog type="account" name={nameOrAddress(record)}>
      They are signed out everywhere, and cannot sign in. They hear nothing more about any child who
      has named them. If they belong to a company, its page and jobs stay up unless you suspend that
      too.
    </SuspendDialog>
  );
}
