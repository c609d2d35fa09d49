import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { previewStory } from "~/features/stories/editing/preview-story.server";
import { saveStory, storySavedNotice } from "~/features/stories/editing/save-story.server";
import { StoryEditor } from "~/features/stories/editing/story-editor";
import { storyFiles, storyForm } from "~/features/stories/editing/story-form";
import { formActions } from "~/http/form/form-action.server";
import { guardOnly, requireMember } from "~/http/guards.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Write a story", allow: ["uploads"] });

export const loader = guardOnly(requireMember);

export const action = formActions(requireMember, {
  story: {
    schema: storyForm,
    files: storyFiles,
    async run({ actor, value }) {
      const saved = await saveStory(asEditor(actor), value, new Date());
      return { to: "/dashboard/news", notice: storySavedNotice(saved) };
    },
  },
  preview: previewStory,
});

export default function NewStory(): ReactNode {
  return (
    <>
      <PageHeader back={{ to: "/dashboard/news", label: "Back to your stories" }} />
      <StoryEditor />
    </>
  );
}
