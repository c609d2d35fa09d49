import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { isChild } from "~/features/accounts/account";
import { countOwnClaims } from "~/features/claims/own-claims.server";
import { requireActor } from "~/http/guards.server";
import { AccountLayout } from "~/screens/account/account-layout";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Your account", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  return { hasClaims: (await countOwnClaims(actor)) > 0, isAdult: !isChild(actor) };
}

export default function Account(): ReactNode {
  return (
    <AccountLayout extras={useLoaderData<typeof loader>()}>
      <Outlet />
    </AccountLayout>
  );
}
