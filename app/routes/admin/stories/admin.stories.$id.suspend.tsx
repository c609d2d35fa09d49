import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyStory } from "~/features/stories/console/find-any-story.server";
import { recordLoader, suspendAction } from "~/screens/console/loaders.server";
import { SuspendDialog } from "~/screens/console/suspension";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Suspend this story" });

export const loader = recordLoader(findAnyStory);

export const action = suspendAction("story");

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return (
    <SuspendDialog type="story" name={record.title}>
      It is unpublished, and the company cannot put it back.
    </SuspendDialog>
  );
}
