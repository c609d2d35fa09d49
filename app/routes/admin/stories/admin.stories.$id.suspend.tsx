import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyStory } from "~/features/moderation/stories/find-any-story.server";
import { SuspendDialog } from "~/features/moderation/suspension";
import { recordLoader, suspendHandler } from "~/http/admin.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { page } from "~/ui/page";

export const handle = page({ title: "Suspend this story" });

export const loader = recordLoader(findAnyStory);

export const action = formAction(requireAdmin, suspendHandler("story"));

export default function Suspend(): ReactNode {
  const record = useLoaderData<typeof loader>();
  return <SuspendDialog type="story" id={record.id} name={record.title} />;
}
