import type { ReactNode } from "react";
import { Badge } from "~/ui/badge";
import type { StoryState } from "./story-editing";

export function StoryStateBadge(story: { state: StoryState; suspended: boolean }): ReactNode {
  if (story.suspended) return <Badge tone="danger">Hidden by an admin</Badge>;
  if (story.state === "draft") return <Badge tone="info">Draft</Badge>;
  if (story.state === "scheduled") return <Badge tone="warning">Scheduled</Badge>;
  return <Badge tone="success">Published</Badge>;
}
