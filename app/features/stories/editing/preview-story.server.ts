import { renderStoryPreview } from "../story-body.server";
import { previewForm, storyFiles } from "./story-form";

/** The `preview` handler of a route that shows `StoryEditor`. It saves no story. */
export const previewStory = {
  schema: previewForm,
  files: storyFiles,
  run: ({ value }: { value: { content: string | null } }): Promise<{ show: string }> =>
    Promise.resolve({ show: renderStoryPreview(value.content ?? "") }),
};
