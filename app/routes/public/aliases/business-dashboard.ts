import { aliasOf } from "~/http/alias.server";

export const loader = aliasOf("/dashboard");
