import { toNormalised, validOutcode } from "postcode";
import { tidyTyped } from "./text";

/** A full UK postcode in capitals, with its standard space: "ex311dx" gives "EX31 1DX". */
export function parsePostcode(text: string): string | undefined {
  return toNormalised(tidyTyped(text).replace(/[ .,-]/g, "")) ?? undefined;
}

/** The district of a postcode ("EX31"), whether it is typed in full or only that far. */
export function parseOutcode(text: string): string | undefined {
  const [first = "", sector = "", ...rest] = (parsePostcode(text) ?? tidyTyped(text)).split(" ");
  const understood = validOutcode(first) && /^(\d[a-z]{0,2})?$/i.test(sector) && rest.length === 0;
  return understood ? first.toUpperCase() : undefined;
}
