import { excerptOf } from "~/lib/text/text-blocks";

export const excerptLength = 180;

/** The start of a description, on one line. */
export function descriptionExcerpt(description: string, length = excerptLength): string {
  return excerptOf(description, length);
}
