import { companyList } from "~/features/moderation/companies/company-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(companyList);
