import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listPartners } from "~/features/site/partners.server";
import { readWords } from "~/features/site/words.server";
import { About } from "~/screens/information/about";
import { site } from "~/site";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "About",
  description: `What ${site.name} is for, who runs it, and how to stay safe while you look for work.`,
});

export async function loader() {
  return { words: await readWords(), partners: await listPartners() };
}

export default function AboutPage(): ReactNode {
  return <About {...useLoaderData<typeof loader>()} />;
}
