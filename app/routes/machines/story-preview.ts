import { previewStory } from "~/features/stories/editing/preview-story.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { goTo } from "~/http/responses.server";

export function loader(): Response {
  return goTo({ to: "/dashboard/news" });
}

/** The live preview, for the dashboard's editor and the console's alike. It takes no files. */
export const action = formAction(requireActor, { ...previewStory, files: {} });
