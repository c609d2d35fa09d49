import { storyList } from "~/features/stories/console/story-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(storyList);
