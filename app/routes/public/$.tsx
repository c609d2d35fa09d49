import { errorPage } from "~/http/responses.server";
import { pageNotFound } from "~/lib/error-page";

export function loader(): never {
  throw errorPage(404, pageNotFound);
}

export const action = loader;

/** Never shown. Having a component makes this a page, so the error gets the site's frame. */
export default function UnknownPath(): null {
  return null;
}
