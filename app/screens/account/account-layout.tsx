import type { ReactNode } from "react";
import { type SideNavItem, SideNavLayout } from "~/ui/layout/side-nav";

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

const placements: SideNavItem = {
  to: "/placements",
  label: "Parents and teachers",
  icon: "people",
};

interface AccountLayoutProps {
  extras: { hasClaims: boolean; isAdult: boolean };
  children: ReactNode;
}

export function AccountLayout({
  extras: { hasClaims, isAdult },
  children,
}: AccountLayoutProps): ReactNode {
  return (
    <SideNavLayout
      title="Your account"
      items={[...items, ...(isAdult ? [placements] : []), ...(hasClaims ? [claims] : [])]}
    >
      {children}
    </SideNavLayout>
  );
}
