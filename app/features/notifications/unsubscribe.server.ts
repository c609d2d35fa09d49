import { href, type Href } from "~/lib/href";
import { sign, unsign } from "~/platform/tokens.server";

const purpose = "unsubscribe";

/** It never expires, because people unsubscribe from old emails, and it can do nothing else. */
export function unsubscribePath(accountId: string): Href {
  return href("/unsubscribe/:token", sign(purpose, accountId));
}

/** The account that a link is for, unless it has been altered. */
export function unsubscriber(token: string): string | undefined {
  return unsign(purpose, token);
}
