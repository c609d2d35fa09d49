import { storyList } from "~/features/moderation/stories/story-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(storyList);
