import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Credits } from "~/screens/information/credits";
import { dataInUse } from "~/features/places/data-in-use.server";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "Credits",
  description: "The open data behind our maps and distances, and the people who make it.",
});

export function loader() {
  return dataInUse();
}

export default function CreditsPage(): ReactNode {
  return <Credits {...useLoaderData<typeof loader>()} />;
}
