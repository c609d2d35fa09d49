import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { changesPublication } from "~/features/companies/published-kind";
import { actForCompany } from "~/features/companies/team/ownership.server";
import { companyOfStory, findStoryToEdit } from "~/features/stories/console/find-any-story.server";
import { previewStory } from "~/features/stories/editing/preview-story.server";
import { saveStory, storySavedNotice } from "~/features/stories/editing/save-story.server";
import { storyDefaults, StoryEditor } from "~/features/stories/editing/story-editor";
import { storyFiles, storyForm } from "~/features/stories/editing/story-form";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { found } from "~/lib/errors";
import { href } from "~/lib/href";
import { recordLoader } from "~/screens/console/loaders.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const loader = recordLoader(findStoryToEdit);

export const handle = page<typeof loader>(({ title }) => ({
  title: `Edit ${title}`,
  allow: ["uploads"],
}));

export const action = formActions(requireAdmin, {
  story: {
    schema: storyForm,
    files: storyFiles,
    saved: async ({ params: { id = "" } }) =>
      storyDefaults(found(await findStoryToEdit(id, new Date()))),
    needsReview: changesPublication,
    async run({ params: { id = "" }, actor, value }) {
      const editor = await actForCompany(
        actor.id,
        await companyOfStory(id),
        `edited your story, “${value.title}”`,
      );
      const saved = await saveStory(editor, value, new Date(), id);
      return { to: href("/admin/stories/:id", id), notice: storySavedNotice(saved) };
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
        back={{ to: href("/admin/stories/:id", story.id), label: "Back to the story" }}
      />
      <StoryEditor story={story} />
    </>
  );
}
