import { companyList } from "~/features/companies/console/company-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(companyList);
