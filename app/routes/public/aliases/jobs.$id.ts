import { aliasOf } from "~/http/alias.server";
import { href } from "~/lib/href";

export const loader = aliasOf(({ id = "" }) => href("/job/:id", id));
