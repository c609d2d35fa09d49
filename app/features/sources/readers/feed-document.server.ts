// feedsmith drops the elements that it does not know, which is where a job's place and pay are, and
// reads on past a missing tag. So Indeed's format, RSS and Atom are all read from their elements.
import { DOMParser, Element, Text } from "@xmldom/xmldom";
import { UserError } from "~/lib/errors";
import { decodeText } from "~/platform/formats/decode-text.server";
import { oneLine, plainText } from "./advert-values.server";

/** One page of a feed. */
export interface FeedDocument {
  root: Element;
  entries: Element[];
  /** The page that it names as the next. */
  next?: string;
}

const mostElements = 400_000;

/** Indeed's format, RSS 2, RSS 1 and Atom. */
const entryIn = new Map(
  Object.entries({ source: "job", jobs: "job", rss: "item", rdf: "item", feed: "entry" }),
);

/** These describe a photo, a podcast or comments, and never the job. */
const aboutMedia = /\/mrss|itunes\.com|play-podcasts|\/slash|wellformedweb/i;
/** What a server writes when it fails in the middle of a page. */
const errorTag = /^(errors?|exception|fault|warning|html|body|h1|p|b|br|div|pre|font)$/;

/** So that `postal_code` and `postalCode` are one name. */
export const nameOf = ({ localName }: Element): string =>
  (localName ?? "").toLowerCase().replace(/[-_]/g, "");

export const elementsIn = (parent: Element | undefined): Element[] =>
  [...(parent?.childNodes ?? [])].filter((child) => child instanceof Element);

function innerMarkup({ childNodes }: Element): string {
  const parts = [...childNodes].map((child) => {
    if (!(child instanceof Element)) return child instanceof Text ? child.data : "";
    const name = nameOf(child);
    return name === "br" ? "<br>" : `<${name}>${innerMarkup(child)}</${name}>`;
  });
  return parts.join("");
}

/** Its text, with the tags of any elements inside it. */
export const contentOf = (element: Element | undefined): string =>
  element ? innerMarkup(element).trim() : "";

/** The elements with these names, best first. The feed's own come before any from another namespace. */
export function fieldsOf(parent: Element | undefined, ...names: string[]): Element[] {
  const children = elementsIn(parent);
  const named = names.flatMap((name) => children.filter((child) => nameOf(child) === name));
  const isOwn = ({ namespaceURI }: Element): boolean => namespaceURI === parent?.namespaceURI;
  return [
    ...named.filter(isOwn),
    ...named.filter((child) => !isOwn(child) && !aboutMedia.test(child.namespaceURI ?? "")),
  ];
}

/** What the first of them that is not empty holds. */
export function textOf(parent: Element | undefined, ...names: string[]): string | undefined {
  return fieldsOf(parent, ...names)
    .map(contentOf)
    .find(Boolean);
}

export function lineOf(parent: Element | undefined, ...names: string[]): string | null {
  return oneLine(plainText(textOf(parent, ...names) ?? ""));
}

/** Each `xml:base` that applies to an element, outermost first. */
export function basesOf(element: Element): string[] {
  const outer = element.parentNode instanceof Element ? basesOf(element.parentNode) : [];
  const base = element.getAttribute("xml:base");
  return base ? [...outer, base] : outer;
}

/** A link that may be relative to `xml:base`, or else to where the feed is. */
export function resolveLink(link: string, at: Element, feedUrl: string): string | undefined {
  return [...basesOf(at), link].reduce<string | undefined>(
    (base, part) => URL.parse(part, base)?.href,
    // The feed's own query may hold a key.
    feedUrl.replace(/[?#].*/, ""),
  );
}

const damaged = (where: string): UserError =>
  new UserError(`The feed is damaged ${where}: a tag is missing, or a message is in the way.`);

/** Real feeds have bare ampersands and HTML's entities, so those alone are forgiven. */
function parseXml(text: string): Element | null {
  const tags = text.replace(/<!\[CDATA\[[^]*?(\]\]>|$)/g, "").match(/<\w/g) ?? [];
  if (tags.length > mostElements)
    throw new UserError("It has more tags than any list of jobs would.");
  const parser = new DOMParser({
    onError(level, message) {
      if (level !== "warning" && !/^entity/i.test(message)) throw new Error(message);
    },
  });
  try {
    return parser.parseFromString(text, "text/xml").documentElement;
  } catch (error) {
    const line = (error as { locator?: { lineNumber?: number } }).locator?.lineNumber;
    throw damaged(`near line ${line || 1}, or stops part of the way through`);
  }
}

const hasLooseText = ({ childNodes }: Element): boolean =>
  [...childNodes].some((child) => child instanceof Text && child.data.trim());

/** Refuses a damaged feed whole, since the jobs that it has lost would look as if they had closed. */
export function readFeedDocument(bytes: Buffer, url: string): FeedDocument {
  const text = decodeText(bytes).trim();
  const root =
    /<(\w+:)?(source|jobs|rss|rdf|feed)[\s/>]/i.test(text) && !/^<(!doctype )?html/i.test(text)
      ? parseXml(text)
      : null;
  const entryName = root && entryIn.get(nameOf(root));
  if (!root || !entryName) throw new UserError("That is not an Indeed, RSS or Atom feed.");

  const entriesIn = (parent: Element): Element[] =>
    elementsIn(parent).flatMap((child) => (nameOf(child) === entryName ? child : entriesIn(child)));
  const entries = entriesIn(root);
  const heads = [...fieldsOf(root, "channel"), root];
  // An error message can leave the XML well formed.
  const lists = new Set([...heads, ...entries.map(({ parentNode }) => parentNode as Element)]);
  const hasMessage = (list: Element): boolean =>
    hasLooseText(list) || elementsIn(list).some((child) => errorTag.test(nameOf(child)));
  if ([...lists].some(hasMessage)) throw damaged("among its jobs");
  const broken = entries.findIndex(
    (entry) => hasLooseText(entry) || fieldsOf(entry, "error", "exception").length > 0,
  );
  if (broken >= 0) throw damaged(`at job ${broken + 1}`);

  const link = heads
    .flatMap((parent) => fieldsOf(parent, "link"))
    .find((each) => each.getAttribute("rel") === "next" && each.getAttribute("href"));
  return { root, entries, next: link && resolveLink(link.getAttribute("href") ?? "", link, url) };
}
