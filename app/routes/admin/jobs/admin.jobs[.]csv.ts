import { jobList } from "~/features/jobs/console/job-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(jobList);
