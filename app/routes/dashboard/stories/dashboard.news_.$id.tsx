import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { changesPublication } from "~/features/companies/published-kind";
import { previewStory } from "~/features/stories/editing/preview-story.server";
import { saveStory, storySavedNotice } from "~/features/stories/editing/save-story.server";
import { storyDefaults, StoryEditor } from "~/features/stories/editing/story-editor";
import { storyFiles, storyForm } from "~/features/stories/editing/story-form";
import { formActions } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { requireOwnStory } from "~/screens/dashboard/own-story.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page<typeof loader>((story) => ({
  title: `Edit ${story.title}`,
  allow: ["uploads"],
}));

export const loader = requireOwnStory;

export const action = formActions(requireMember, {
  story: {
    schema: storyForm,
    files: storyFiles,
    saved: async (args) => storyDefaults(await requireOwnStory(args)),
    needsReview: changesPublication,
    async run({ actor, value, params: { id = "" } }) {
      const saved = await saveStory(asEditor(actor), value, new Date(), id);
      return { to: "/dashboard/news", notice: storySavedNotice(saved) };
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
        back={{ to: "/dashboard/news", label: "Back to your stories" }}
      />
      <StoryEditor story={story} />
    </>
  );
}
