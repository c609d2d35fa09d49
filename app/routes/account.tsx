import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { countOwnClaims } from "~/features/claims/own-claims.server";
import { requireActor } from "~/http/guards.server";
import { page } from "~/ui/page";
import { type SideNavItem, SideNavLayout } from "~/ui/side-nav";

export const handle = page({ title: "Your account", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  return { hasClaims: (await countOwnClaims(await requireActor(args))) > 0 };
}

const items: SideNavItem[] = [
  { to: "/account", label: "Profile", icon: "user", end: true },
  { to: "/account/applications", label: "My applications", icon: "briefcase" },
  { to: "/account/cv", label: "My CV", icon: "file" },
  { to: "/account/saved", label: "Saved jobs", icon: "bookmark" },
  { to: "/account/alerts", label: "Alerts", icon: "mail" },
  { to: "/notifications", label: "Notifications", icon: "bell" },
  { to: "/account/sign-in", label: "Email and devices", icon: "lock" },
  { to: "/account/data", label: "Your data", icon: "shield" },
];

const claims: SideNavItem = { to: "/account/claims", label: "Company claims", icon: "building" };

export default function Account(): ReactNode {
  const { hasClaims } = useLoaderData<typeof loader>();
  return (
    <SideNavLayout title="Your account" items={hasClaims ? [...items, claims] : items}>
      <Outlet />
    </SideNavLayout>
  );
}
