import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { deleteStory } from "~/features/stories/editing/delete-story.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { requireOwnStory } from "~/screens/dashboard/own-story.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete a story" });

export const loader = requireOwnStory;

export const action = formAction(requireMember, {
  async run({ actor, params: { id = "" } }) {
    await deleteStory(asEditor(actor), id, new Date());
    return done("/dashboard/news", "Story deleted");
  },
});

export default function DeleteStory(): ReactNode {
  const { title, state } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Delete this story?" confirm="Delete story">
      <p>
        <strong>{title}</strong> and its pictures will be gone for good.
        {state !== "draft" && " To hide it for now, edit it and press Unpublish."}
      </p>
    </ConfirmDialog>
  );
}
