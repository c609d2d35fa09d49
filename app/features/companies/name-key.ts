import { looseKey } from "~/lib/text/text";

/** A name as it is compared, without case, accents, punctuation, "The" or "Ltd". */
export function nameKey(name: string): string {
  return looseKey(name.replace(/^the\s|[\s,]+(ltd|limited|llp|plc|cic)\.?$/gi, "")) || name;
}
