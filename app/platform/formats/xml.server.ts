import { Parser } from "htmlparser2";
import { UserError } from "~/lib/errors";

export interface XmlElement {
  /** In lower case, without its prefix. */
  name: string;
  /** Its address, or its prefix if that was never declared. */
  namespace: string;
  attributes: Partial<Record<string, string>>;
  children: (XmlElement | string)[];
  parent?: XmlElement;
  /** False if its own end tag never came. */
  isClosed: boolean;
}

const mostElements = 400_000;
const mostDepth = 500;

function namespaceOf(element: XmlElement | undefined, prefix: string): string {
  if (!element) return prefix;
  const declared = element.attributes[prefix ? `xmlns:${prefix}` : "xmlns"];
  return declared ?? namespaceOf(element.parent, prefix);
}

/**
 * Gives the elements at the top of a document. Real feeds have bare ampersands and loose HTML, so
 * this forgives them and records what was not closed. It never expands a DTD's entities.
 * `onOpen` sees each element as it arrives, and can throw to stop.
 */
export async function readXml(
  text: AsyncIterable<string>,
  onOpen: (element: XmlElement) => void,
): Promise<XmlElement[]> {
  const top: XmlElement[] = [];
  let current: XmlElement | undefined;
  let [count, depth, lastOpenedAt] = [0, 0, -1];

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++count > mostElements || ++depth > mostDepth)
          throw new UserError("It has more tags than any list of jobs would.");
        const colon = tag.indexOf(":");
        const name = tag.slice(colon + 1).toLowerCase();
        current = {
          name,
          namespace: "",
          attributes,
          children: [],
          parent: current,
          isClosed: false,
        };
        current.namespace = namespaceOf(current, tag.slice(0, Math.max(colon, 0)));
        (current.parent?.children ?? top).push(current);
        lastOpenedAt = parser.endIndex;
        onOpen(current);
      },
      ontext(part) {
        const children = current?.children ?? [];
        const last = children.at(-1);
        if (typeof last === "string") children[children.length - 1] = last + part;
        else children.push(part);
      },
      onclosetag(_, isImplied) {
        // An empty element's end is implied too, by the tag that opened it.
        if (current) current.isClosed = !isImplied || parser.endIndex === lastOpenedAt;
        current = current?.parent;
        depth--;
      },
    },
    { xmlMode: true },
  );
  for await (const block of text) parser.write(block);
  return top;
}

export function elementsIn(element: XmlElement | undefined): XmlElement[] {
  return element?.children.filter((child) => typeof child !== "string") ?? [];
}

function innerMarkup({ children }: XmlElement): string {
  const parts = children.map((child) =>
    typeof child === "string"
      ? child
      : `<${child.name}>${innerMarkup(child)}${child.name === "br" ? "" : `</${child.name}>`}`,
  );
  return parts.join("");
}

/** Its text, with the tags of any elements inside it. */
export function contentOf(element: XmlElement | undefined): string {
  return element ? innerMarkup(element).trim() : "";
}

/** Each `xml:base` that applies to an element, outermost first. */
export function basesOf(element: XmlElement | undefined): string[] {
  if (!element) return [];
  const base = element.attributes["xml:base"];
  return base ? [...basesOf(element.parent), base] : basesOf(element.parent);
}
