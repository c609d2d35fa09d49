import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { countWaiting } from "~/features/moderation/count-waiting.server";
import type { Waiting } from "~/features/moderation/waiting";
import { requireAdmin } from "~/http/guards.server";
import { ErrorView } from "~/ui/layout/error-view";
import { page } from "~/ui/layout/page";
import { type SideNavItem, SideNavLayout } from "~/ui/layout/side-nav";

export const handle = page({ title: "Admin Console", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return { waiting: await countWaiting(new Date()) };
}

function sections({ companies, flags, claims, schools, reports, mail }: Waiting): SideNavItem[] {
  return [
    { to: "/admin", label: "Overview", icon: "home", end: true },
    { to: "/admin/profiles", label: "Profiles", icon: "people" },
    { to: "/admin/companies", label: "Companies", icon: "building", count: companies + flags },
    { to: "/admin/jobs", label: "Jobs", icon: "briefcase" },
    { to: "/admin/sources", label: "Sources", icon: "download" },
    { to: "/admin/stories", label: "Stories", icon: "news" },
    { to: "/admin/applications", label: "Applications", icon: "inbox" },
    { to: "/admin/claims", label: "Claims", icon: "shield", count: claims },
    { to: "/admin/schools", label: "Schools", icon: "star", count: schools },
    { to: "/admin/placements", label: "Stuck placements", icon: "clock" },
    { to: "/admin/reports", label: "Reports", icon: "flag", count: reports },
    { to: "/admin/mail", label: "Mail", icon: "mail", count: mail },
    { to: "/admin/activity", label: "Activity", icon: "list" },
    { to: "/admin/figures", label: "Figures", icon: "chart" },
    { to: "/admin/site", label: "Your site", icon: "edit" },
    { to: "/admin/setup", label: "Set up", icon: "check" },
  ];
}

export default function Admin(): ReactNode {
  const { waiting } = useLoaderData<typeof loader>();
  return (
    <SideNavLayout title="Admin Console" items={sections(waiting)}>
      <Outlet />
    </SideNavLayout>
  );
}

export const ErrorBoundary = ErrorView;
