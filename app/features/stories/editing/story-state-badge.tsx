import type { ReactNode } from "react";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import type { OwnStory } from "./own-story.server";

interface StoryStateBadgeProps {
  /** Absent for a new story. */
  story?: Serialized<Pick<OwnStory, "state" | "suspendedAt" | "company">>;
}

export function StoryStateBadge({ story }: StoryStateBadgeProps): ReactNode {
  if (story?.suspendedAt) return <Badge tone="danger">Hidden by an admin</Badge>;
  if (!story || story.state === "draft") return <Badge tone="info">Draft</Badge>;
  if (story.state === "scheduled") return <Badge tone="warning">Scheduled</Badge>;
  if (!story.company.isPublic) return <Badge tone="warning">Waiting for approval</Badge>;
  return <Badge tone="success">Published</Badge>;
}
