import { truncate } from "~/lib/text";

export interface DescriptionBlock {
  kind: "paragraph" | "list";
  lines: string[];
}

export const excerptLength = 180;

const bullet = /^[-*•]\s+/;

/** A blank line starts a paragraph, and lines that begin "- " make a list. */
export function descriptionBlocks(description: string): DescriptionBlock[] {
  const blocks: DescriptionBlock[] = [];
  let afterBlankLine = false;
  for (const line of description.split(/\r\n?|\n/).map((typed) => typed.trim())) {
    if (line !== "") {
      const kind = bullet.test(line) ? "list" : "paragraph";
      const text = line.replace(bullet, "");
      const last = blocks.at(-1);
      if (last?.kind === kind && (kind === "list" || !afterBlankLine)) last.lines.push(text);
      else blocks.push({ kind, lines: [text] });
    }
    afterBlankLine = line === "";
  }
  return blocks;
}

/** The start of a description, on one line. */
export function descriptionExcerpt(description: string, length = excerptLength): string {
  const blocks = descriptionBlocks(description);
  const texts = blocks.map(({ kind, lines }) => lines.join(kind === "list" ? " · " : " "));
  return truncate(texts.join(" "), length);
}
