import { hasBullet, truncate, withoutBullet } from "./text";

export interface TextBlock {
  kind: "paragraph" | "list";
  lines: string[];
}

/** A blank line starts a paragraph, and lines that begin with a bullet make a list. */
export function textBlocks(text: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let afterBlankLine = false;
  for (const typed of text.split(/\r\n?|\n/)) {
    const line = withoutBullet(typed).trim();
    if (line !== "") {
      const kind = hasBullet(typed) ? "list" : "paragraph";
      const last = blocks.at(-1);
      if (last?.kind === kind && (kind === "list" || !afterBlankLine)) last.lines.push(line);
      else blocks.push({ kind, lines: [line] });
    }
    afterBlankLine = line === "";
  }
  return blocks;
}

/** The start of a text, on one line. */
export function excerptOf(text: string, length: number): string {
  const parts = textBlocks(text).map(({ kind, lines }) =>
    lines.join(kind === "list" ? " · " : " "),
  );
  return truncate(parts.join(" "), length);
}
