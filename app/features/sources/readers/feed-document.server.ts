// feedsmith drops the elements that it does not know, which is where a job's place and pay are, and
// reads on past a missing tag. So Indeed's format, RSS and Atom are all read from their elements.
import { UserError } from "~/lib/errors";
import { plural } from "~/lib/text/text";
import { decodeText } from "~/platform/formats/decode-text.server";
import {
  basesOf,
  contentOf,
  elementsIn,
  readXml,
  type XmlElement,
} from "~/platform/formats/xml.server";
import { mostAdverts } from "../source";
import { oneLine, plainText } from "./advert-values.server";

/** One page of a feed. */
export interface FeedDocument {
  root: XmlElement;
  entries: XmlElement[];
  /** The page that it names as the next. */
  next?: string;
}

/** Indeed's format, RSS 2, RSS 1 and Atom. */
const entryIn = new Map(
  Object.entries({ source: "job", jobs: "job", rss: "item", rdf: "item", feed: "entry" }),
);

/** These describe a photo, a podcast or comments, and never the job. */
const aboutMedia = /\/mrss|itunes\.com|play-podcasts|\/slash|wellformedweb|^(media|itunes)$/i;
/** What a server writes when it fails in the middle of a page. */
const errorTag = /^(errors?|exception|fault|warning|html|body|h1|p|b|br|div|pre|font)$/;

const keyOf = ({ name }: XmlElement): string => name.replace(/[-_]/g, "");

/** The elements with these names, best first. The feed's own come before any from another namespace. */
export function fieldsOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const children = elementsIn(parent);
  const named = names.flatMap((name) => children.filter((child) => keyOf(child) === name));
  const isOwn = ({ namespace }: XmlElement): boolean => namespace === parent?.namespace;
  return [
    ...named.filter(isOwn),
    ...named.filter((child) => !isOwn(child) && !aboutMedia.test(child.namespace)),
  ];
}

/** What the first of them that is not empty holds. */
export function textOf(parent: XmlElement | undefined, ...names: string[]): string | undefined {
  return fieldsOf(parent, ...names)
    .map(contentOf)
    .find(Boolean);
}

export function lineOf(parent: XmlElement | undefined, ...names: string[]): string | null {
  return oneLine(plainText(textOf(parent, ...names) ?? ""));
}

/** A link that may be relative to `xml:base`, or else to where the feed is. */
export function resolveLink(link: string, at: XmlElement, feedUrl: string): string | undefined {
  return [...basesOf(at), link].reduce<string | undefined>(
    (base, part) => URL.parse(part, base)?.href,
    // The feed's own query may hold a key.
    feedUrl.replace(/[?#].*/, ""),
  );
}

const hasLooseText = ({ children }: XmlElement): boolean =>
  children.some((child) => typeof child === "string" && child.trim());

/** How many entries come before the first sign of damage, if there is any. */
function findDamage(list: XmlElement, entryName: string): number | undefined {
  const lastEntry = elementsIn(list).findLast(({ name }) => name === entryName);
  let [count, titles, isAmongEntries] = [0, 0, false];
  for (const child of list.children) {
    if (typeof child === "string") {
      if (child.trim()) return count;
    } else if (child.name === entryName) {
      const isBroken = (field: XmlElement): boolean =>
        !field.isClosed || field.name === entryName || /^(error|exception)$/.test(field.name);
      if (!child.isClosed || hasLooseText(child) || elementsIn(child).some(isBroken)) return count;
      count++;
      isAmongEntries = child !== lastEntry;
    } else {
      // An entry that has lost its opening tag leaves its fields in the list.
      const isTitle = child.name === "title" && child.namespace === list.namespace;
      const isLoose =
        (isTitle && ++titles > (entryName === "job" && count > 0 ? 0 : 1)) ||
        /^(referencenumber|city|guid)$/.test(child.name);
      if (!child.isClosed || isAmongEntries || isLoose || errorTag.test(child.name)) return count;
    }
  }
  return undefined;
}

export const tooManyJobs = (): UserError =>
  new UserError(`It has more than ${plural(mostAdverts, "job")}.`);

/** Refuses a damaged feed whole, since the jobs that it has lost would look as if they had closed. */
export async function readFeedDocument(
  bytes: AsyncIterable<Uint8Array>,
  url: string,
): Promise<FeedDocument> {
  const notAFeed = new UserError("That is not an Indeed, RSS or Atom feed.");
  const entries: XmlElement[] = [];
  let entryName: string | undefined;
  const isInEntry = ({ parent }: XmlElement): boolean =>
    parent !== undefined && (parent.name === entryName || isInEntry(parent));

  const [root] = await readXml(decodeText(bytes, notAFeed), (element) => {
    if (!(entryName ??= entryIn.get(element.name))) throw notAFeed;
    if (element.name === entryName && !isInEntry(element) && entries.push(element) > mostAdverts)
      throw tooManyJobs();
  });
  if (!root || !entryName) throw notAFeed;
  const channel = fieldsOf(root, "channel")[0];
  const lists = new Set([...entries.map(({ parent }) => parent), channel, root]);
  if (!root.isClosed) throw new UserError("The feed stops part of the way through.");
  for (const list of lists) {
    const place = list && findDamage(list, entryName);
    if (place !== undefined)
      throw new UserError(
        `The feed is damaged at job ${place + 1}: a tag is missing, or a message is in the way.`,
      );
  }
  const isInRoot = (element?: XmlElement): boolean =>
    element !== undefined && (element === root || isInRoot(element.parent));
  if (!entries.every(isInRoot))
    throw new UserError("The feed is damaged: it has jobs after its end.");

  const link = [channel, root]
    .flatMap((parent) => fieldsOf(parent, "link"))
    .find(({ attributes }) => attributes.rel === "next" && attributes.href);
  return { root, entries, next: link && resolveLink(link.attributes.href ?? "", link, url) };
}
