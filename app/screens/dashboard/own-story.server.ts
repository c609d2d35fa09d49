import type { LoaderFunctionArgs } from "@remix-run/node";
import { asEditor } from "~/features/companies/company";
import { findOwnStory, type OwnStory } from "~/features/stories/editing/own-story.server";
import type { ErrorPage } from "~/lib/error-page";
import { requireMember } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";

export const ownStoryNotFound: ErrorPage = {
  title: "News post not found",
  backTo: "/dashboard/news",
  backLabel: "Back to your stories",
};

/** The story in the path, if it is the signed-in team's. */
export async function requireOwnStory(args: LoaderFunctionArgs): Promise<OwnStory> {
  const editor = asEditor(await requireMember(args));
  return orNotFound(await findOwnStory(editor, args.params.id ?? "", new Date()), ownStoryNotFound);
}
