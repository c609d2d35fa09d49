import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { noteSchoolUse } from "~/features/schools/end-records.server";
import { countJoiners } from "~/features/schools/joining/match-pupil.server";
import { requireStaff } from "~/http/guards.server";
import { ErrorView } from "~/ui/layout/error-view";
import { page } from "~/ui/layout/page";
import { type SideNavItem, SideNavLayout } from "~/ui/layout/side-nav";

export const handle = page({ title: "Your school", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId, school } = await requireStaff(args);
  await noteSchoolUse(schoolId, new Date());
  return { name: school.name, joiners: await countJoiners(schoolId) };
}

function sections(joiners: number): SideNavItem[] {
  return [
    { to: "/school", label: "Board", icon: "grid", end: true },
    { to: "/school/encounters", label: "Talks and visits", icon: "message" },
    { to: "/school/evidence", label: "Evidence", icon: "chart" },
    { to: "/school/pupils", label: "Pupils", icon: "people" },
    { to: "/school/groups", label: "Groups", icon: "calendar", count: joiners },
    { to: "/school/staff", label: "Staff", icon: "user" },
    { to: "/school/data", label: "Your data", icon: "shield" },
  ];
}

export default function School(): ReactNode {
  const { name, joiners } = useLoaderData<typeof loader>();
  return (
    <SideNavLayout title={name} items={sections(joiners)}>
      <Outlet />
    </SideNavLayout>
  );
}

export const ErrorBoundary = ErrorView;
