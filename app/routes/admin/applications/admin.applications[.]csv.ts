import { applicationList } from "~/features/applications/console/application-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(applicationList);
