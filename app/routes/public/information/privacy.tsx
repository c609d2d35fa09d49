import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { mapHost } from "~/features/map/map-source.server";
import { PrivacyPolicy } from "~/screens/information/privacy-policy";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "Privacy Policy",
  description: "What we keep about you, who can see it, how long we keep it, and how to delete it.",
});

export async function loader() {
  return { mapHost: await mapHost() };
}

export default function Privacy(): ReactNode {
  return <PrivacyPolicy {...useLoaderData<typeof loader>()} />;
}
