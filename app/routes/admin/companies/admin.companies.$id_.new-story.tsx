import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { actForCompany } from "~/features/companies/team/ownership.server";
import { previewStory } from "~/features/stories/editing/preview-story.server";
import { saveStory, storySavedNotice } from "~/features/stories/editing/save-story.server";
import { StoryEditor } from "~/features/stories/editing/story-editor";
import { storyFiles, storyForm } from "~/features/stories/editing/story-form";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { href } from "~/lib/href";
import { recordLoader } from "~/screens/console/loaders.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Post a story", allow: ["uploads"] });

export const loader = recordLoader(findProfile);

export const action = formActions(requireAdmin, {
  story: {
    schema: storyForm,
    files: storyFiles,
    async run({ params: { id = "" }, actor, value }) {
      const saved = await saveStory(
        await actForCompany(actor.id, id, `written a story, “${value.title}”`),
        value,
        new Date(),
      );
      return { to: href("/admin/stories/:id", saved.id), notice: storySavedNotice(saved) };
    },
  },
  preview: previewStory,
});

export default function NewStory(): ReactNode {
  const { id, name } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        intro={`It will appear under the name of ${name}.`}
        back={{ to: href("/admin/companies/:id", id), label: "Back to the company" }}
      />
      <StoryEditor />
    </>
  );
}
