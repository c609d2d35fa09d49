import { applicationList } from "~/features/moderation/applications/application-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(applicationList);
