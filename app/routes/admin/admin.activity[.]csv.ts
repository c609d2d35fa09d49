import { activityList } from "~/features/activity-log/activity-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(activityList);
