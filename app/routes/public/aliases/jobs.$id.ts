import { aliasOf } from "~/http/alias.server";

export const loader = aliasOf(({ id = "" }) => `/job/${encodeURIComponent(id)}`);
