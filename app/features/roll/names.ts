import { looseKey } from "~/lib/text/text";

export const nameOrders = ["firstNameFirst", "lastNameFirst"] as const;
export type NameOrder = (typeof nameOrders)[number];

export interface Name {
  firstName: string;
  lastName: string;
}

const startsSurname = /^(van|von|de|del|della|der|den|di|da|dos|du|la|le|al|el|bin|st\.?|mac|mc)$/i;

export const isCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** "Reed, Pip" and "REED Pip" say which name is which. "Reed Pip" does not. */
export function splitMarkedName(whole: string): Name | undefined {
  const [, before, after] = /^(.*?) ?, ?(.*)$/.exec(whole) ?? [];
  if (before !== undefined) return { lastName: before, firstName: after ?? "" };
  const words = whole.split(" ");
  const capitals = words.filter(isCapitals);
  // Two capitals may be somebody's initials: "TJ Reed".
  if (capitals.length === words.length || looseKey(capitals.join("")).length < 3) return undefined;
  return {
    lastName: capitals.join(" "),
    firstName: words.filter((word) => !isCapitals(word)).join(" "),
  };
}

export function splitName(whole: string, order: NameOrder): Name {
  const words = whole.split(" ");
  const join = (from: number, to?: number): string => words.slice(from, to).join(" ");
  if (order === "lastNameFirst") {
    const end = words.findIndex((word, at) => !startsSurname.test(word) || at >= words.length - 2);
    return { lastName: join(0, end + 1), firstName: join(end + 1) };
  }
  const start = words.findIndex((word, at) => at > 0 && startsSurname.test(word));
  return { firstName: join(0, start), lastName: join(start) };
}

/** What is left of a name that may or may not have this other part of it at one end. */
export function withoutPart(whole: string, part: string): string {
  const words = whole.split(/[ ,]+/);
  const count = part.split(" ").length;
  const isPart = (some: string[]): boolean =>
    words.length > count && looseKey(some.join("")) === looseKey(part);
  if (isPart(words.slice(0, count))) return words.slice(count).join(" ");
  return isPart(words.slice(-count)) ? words.slice(0, -count).join(" ") : whole;
}

/** "O'NEILL-MCKAY" becomes "O'Neill-McKay". A name with any small letter is left as it is. */
export function withoutShouting(name: string): string {
  if (!isCapitals(name)) return name;
  return name.toLowerCase().replace(/(?<=^|[ '.-]|\bmc)\p{L}/gu, (letter) => letter.toUpperCase());
}

const commonFirstNames = new Set(
  `alfie amelia amy archie ava ben benjamin callum charlie charlotte chloe daisy daniel dylan ella ellie
  emily emma ethan evie finley florence freddie freya grace hannah harry holly imogen isaac isabella
  isla jack jacob jake jessica joseph joshua katie leo liam lily logan lucy luke max megan mia millie
  mohammed muhammad noah oliver olivia oscar phoebe poppy ruby sam samuel sophia sophie theo toby
  tom william zara`.split(/\s+/),
);

/** Only a suggestion, which the preview shows and asks about. */
export function likelyOrder(wholeNames: string[]): NameOrder {
  const commonAt = (at: number): number =>
    wholeNames.filter((name) => commonFirstNames.has(looseKey(name.split(" ").at(at) ?? "")))
      .length;
  return commonAt(-1) > commonAt(0) ? "lastNameFirst" : "firstNameFirst";
}
