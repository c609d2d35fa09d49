import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { countNewApplications } from "~/features/applications/count-applications.server";
import { requireBusiness } from "~/http/guards.server";
import { ErrorView } from "~/ui/layout/error-view";
import { page } from "~/ui/layout/page";
import { type SideNavItem, SideNavLayout } from "~/ui/layout/side-nav";

export const handle = page({ title: "Company Dashboard", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const { membership } = await requireBusiness(args);
  if (!membership || membership.companySuspended) return { company: null };
  const newApplications = await countNewApplications(membership.companyId);
  return { company: { name: membership.companyName, newApplications } };
}

function sections(newApplications: number): SideNavItem[] {
  return [
    { to: "/dashboard", label: "Overview", icon: "home", end: true },
    { to: "/dashboard/applications", label: "Applications", icon: "inbox", count: newApplications },
    { to: "/dashboard/jobs", label: "Jobs", icon: "briefcase" },
    { to: "/dashboard/schools", label: "Schools", icon: "calendar" },
    { to: "/dashboard/news", label: "News", icon: "news" },
    { to: "/dashboard/profile", label: "Profile", icon: "building" },
    { to: "/dashboard/team", label: "Team", icon: "people" },
    { to: "/notifications", label: "Notifications", icon: "bell" },
  ];
}

export default function Dashboard(): ReactNode {
  const { company } = useLoaderData<typeof loader>();
  return company ? (
    <SideNavLayout title={company.name} items={sections(company.newApplications)}>
      <Outlet context={company.newApplications} />
    </SideNavLayout>
  ) : (
    <div className="container-narrow page stack">
      <Outlet />
    </div>
  );
}

export const ErrorBoundary = ErrorView;
