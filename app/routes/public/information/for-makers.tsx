import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { readWords } from "~/features/site/words.server";
import { ForMakers } from "~/screens/information/for-makers";
import { site } from "~/site";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "For Makers",
  description: `Put your company on the map of ${site.region}, post jobs and stories, and meet local young people. Joining is free.`,
});

export async function loader() {
  return { words: await readWords() };
}

export default function ForMakersPage(): ReactNode {
  return <ForMakers {...useLoaderData<typeof loader>()} />;
}
