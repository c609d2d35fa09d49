import { Parser } from "htmlparser2";
import { Refusal } from "~/lib/errors";
import { plural } from "~/lib/text/text";
import { decodeText } from "~/platform/formats/decode-text.server";
import { mostAdverts } from "../source";

/** An entry's elements by name, without any prefix. Of two with one name, the first is kept. */
export type Entry = Partial<Record<string, string>>;

/** Indeed's format, RSS 2, RSS 1 and Atom. */
const entryIn = new Map(
  Object.entries({ source: "job", jobs: "job", rss: "item", rdf: "item", feed: "entry" }),
);

const localName = (name: string): string => name.replace(/.*:/, "").toLowerCase();

/** Reads as the bytes arrive, so that too long a feed is refused at once. It never expands a DTD's entities. */
export async function readEntries(bytes: AsyncIterable<Uint8Array>): Promise<Entry[]> {
  const entries: Entry[] = [];
  let [root, depth, entryDepth, isWhole] = ["", 0, 0, false];
  let entry: Entry | undefined;
  let text = "";

  const parser = new Parser(
    {
      onopentag(tag, { href, rel = "alternate" }) {
        const name = localName(tag);
        root ||= name;
        depth++;
        if (!entry && name === entryIn.get(root))
          [entry, entryDepth] = [Object.create(null) as Entry, depth];
        else if (depth > entryDepth + 1) text += `<${name}>`;
        else text = "";
        if (entry && depth === entryDepth + 1 && name === "link" && href && rel === "alternate")
          entry.link ||= href;
      },
      ontext(part) {
        if (entry) text += part;
      },
      onclosetag(tag, isImplied) {
        if (entry && depth === entryDepth) entry = void entries.push(entry);
        else if (entry && depth === entryDepth + 1) entry[localName(tag)] ||= text.trim();
        else text = entry ? `${text}</${localName(tag)}>` : "";
        if (--depth === 0) isWhole = !isImplied;
      },
    },
    { xmlMode: true },
  );

  const notAFeed = new Refusal("That is not an Indeed, RSS or Atom feed.");
  for await (const block of decodeText(bytes, notAFeed)) {
    parser.write(block);
    if (root && !entryIn.has(root)) throw notAFeed;
    if (entries.length > mostAdverts)
      throw new Refusal(`It has more than ${plural(mostAdverts, "job")}.`);
  }
  if (!root) throw notAFeed;
  if (!isWhole) throw new Refusal("The feed stops part of the way through.");
  return entries;
}
