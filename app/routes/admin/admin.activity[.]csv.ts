import { activityList } from "~/features/moderation/activity/activity-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(activityList);
