import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AccountLayout } from "~/screens/account/account-layout";
import { countOwnClaims } from "~/features/claims/own-claims.server";
import { requireActor } from "~/http/guards.server";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Your account", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  return { hasClaims: (await countOwnClaims(await requireActor(args))) > 0 };
}

export default function Account(): ReactNode {
  const { hasClaims } = useLoaderData<typeof loader>();
  return (
    <AccountLayout hasClaims={hasClaims}>
      <Outlet />
    </AccountLayout>
  );
}
