import { jobList } from "~/features/moderation/jobs/job-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(jobList);
