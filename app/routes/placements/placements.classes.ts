import { aliasOf } from "~/http/alias.server";

// Teachers were emailed this address.
export const loader = aliasOf("/school/groups");
