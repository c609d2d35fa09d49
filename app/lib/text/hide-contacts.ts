import { findStreets, postcodes } from "../contacts/addresses";
import { emailAddress } from "../contacts/emails";
import { findPhones } from "../contacts/phones";
import { callLink, fullName, handles, profileLink } from "../contacts/profiles";
import { blankOut, spansOf, type Span } from "../contacts/span";

// What passes between a pupil and a company is shown without the ways to carry on off the site.

function matching(...patterns: RegExp[]): (text: string) => Span[] {
  return (text) => patterns.flatMap((pattern) => spansOf(text, pattern));
}

/** In order: each looks only at what those before it have left. */
const finders = {
  link: matching(profileLink),
  call: matching(callLink),
  email: matching(emailAddress),
  postcode: matching(postcodes),
  phone: findPhones,
  street: findStreets,
  handle: matching(...handles, fullName),
};

export type ContactKind = keyof typeof finders;

export interface Allowed {
  /** Any contact detail that is in one of these stays, however it is spaced. */
  details?: string[];
  kinds?: ContactKind[];
}

interface Contact {
  kind: ContactKind;
  span: Span;
}

function findAll(text: string): Contact[] {
  const contacts: Contact[] = [];
  let rest = text;
  for (const kind of Object.keys(finders) as ContactKind[]) {
    const spans = finders[kind](rest);
    contacts.push(...spans.map((span) => ({ kind, span })));
    rest = blankOut(rest, spans);
  }
  return contacts.sort((a, b) => a.span[0] - b.span[0]);
}

function streetWords(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const short: Record<string, string> = { street: "st", road: "rd", avenue: "ave" };
  return ` ${words.map((word) => (Object.hasOwn(short, word) ? short[word] : word)).join(" ")} `;
}

/** The same for each usual way of writing one detail. */
function plainForm(text: string, { kind, span }: Contact): string {
  const typed = text.slice(...span).toLowerCase();
  return kind === "phone" && !/\p{L}/u.test(typed)
    ? typed.replace(/\D/g, "").replace(/^(?:00)?440?|^0/, "")
    : typed.replace(/^(?:https?:\/\/)?(?:www\.)?|\/$|\s/g, "");
}

function findSpans(text: string, { details = [], kinds = [] }: Allowed): Span[] {
  const contacts = findAll(text).filter(({ kind }) => !kinds.includes(kind));
  if (contacts.length === 0) return [];
  const known = details.flatMap((detail) => findAll(detail).map((it) => plainForm(detail, it)));
  const isAllowed = (contact: Contact): boolean =>
    contact.kind === "street"
      ? details.some((it) => streetWords(it).includes(streetWords(text.slice(...contact.span))))
      : known.includes(plainForm(text, contact));

  const spans: Span[] = [];
  for (const { span } of contacts.filter((contact) => !isAllowed(contact))) {
    const last = spans.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push([...span]);
  }
  return spans;
}

/** The numbers, addresses, handles and links to profiles among other words, as they were typed. */
export function findContacts(text: string, allowed: Allowed = {}): string[] {
  return findSpans(text, allowed).map((span) => text.slice(...span));
}

export function findContactsOfKind(text: string, kinds: ContactKind[]): string[] {
  return findAll(text).flatMap(({ kind, span }) =>
    kinds.includes(kind) ? text.slice(...span) : [],
  );
}

export function hideContacts<Text extends string | null>(text: Text, allowed: Allowed = {}): Text {
  if (text === null) return text;
  return findSpans(text, allowed).reduceRight<string>(
    (shown, [start, end]) => `${shown.slice(0, start)}[hidden]${shown.slice(end)}`,
    text,
  ) as Text;
}
