import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { standIn } from "~/features/moderation/companies/ownership.server";
import { recordPath } from "~/features/moderation/record";
import {
  companyOfStory,
  findStoryToEdit,
} from "~/features/moderation/stories/find-any-story.server";
import { previewStory } from "~/features/news/preview-story.server";
import { saveStory, storySavedNotice } from "~/features/news/save-story.server";
import { storyDefaults, StoryEditor } from "~/features/news/story-editor";
import { storyFiles, storyForm } from "~/features/news/story-form";
import { recordLoader } from "~/http/admin.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { found } from "~/lib/errors";
import { page } from "~/ui/page";
import { PageHeader } from "~/ui/page-header";

export const loader = recordLoader(findStoryToEdit);

export const handle = page<typeof loader>(({ title }) => ({
  title: `Edit ${title}`,
  allow: ["uploads"],
}));

export const action = formActions(requireAdmin, {
  story: {
    schema: storyForm,
    files: storyFiles,
    saved: async ({ params: { id = "" }, actor }) =>
      storyDefaults(found(await findStoryToEdit(id, new Date(), actor.id))),
    async run({ params: { id = "" }, actor, value }) {
      const editor = await standIn(actor.id, await companyOfStory(id));
      const saved = await saveStory(editor, value, new Date(), id);
      return { to: recordPath("story", id), notice: storySavedNotice(saved) };
    },
  },
  preview: previewStory,
});

export default function EditStory(): ReactNode {
  const story = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Edit story"
        back={{ to: recordPath("story", story.id), label: "Back to the story" }}
      />
      <StoryEditor story={story} />
    </>
  );
}
