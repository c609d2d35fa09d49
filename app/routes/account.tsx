import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import { requireActor } from "~/http/guards.server";
import { page } from "~/ui/page";
import { type SideNavItem, SideNavLayout } from "~/ui/side-nav";

export const handle = page({ title: "Your account", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  await requireActor(args);
  return null;
}

const items: SideNavItem[] = [
  { to: "/account", label: "Profile", icon: "user", end: true },
  { to: "/account/applications", label: "My applications", icon: "briefcase" },
  { to: "/account/cv", label: "My CV", icon: "file" },
  { to: "/notifications", label: "Notifications", icon: "bell" },
  { to: "/account/sign-in", label: "E-mail and devices", icon: "lock" },
  { to: "/account/data", label: "Your data", icon: "shield" },
];

export default function Account(): ReactNode {
  return (
    <SideNavLayout title="Your account" items={items}>
      <Outlet />
    </SideNavLayout>
  );
}
