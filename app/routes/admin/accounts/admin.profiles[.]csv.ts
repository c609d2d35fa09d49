import { accountList } from "~/features/accounts/console/account-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(accountList);
