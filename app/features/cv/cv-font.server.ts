import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { singleton } from "~/lib/singleton";
import { plainBullets } from "~/lib/text/text";

interface CvFonts {
  regular: Buffer;
  bold: Buffer;
  faces: Font[];
}

function read(weight: string): Buffer {
  const file = `source-sans/TTF/SourceSans3-${weight}.ttf`;
  return readFileSync(createRequire(import.meta.url).resolve(file));
}

/** Source Sans 3 (SIL Open Font License), which covers Latin, Greek and Cyrillic. */
export function cvFonts(): CvFonts {
  return singleton("cv-fonts", () => {
    const [regular, bold] = [read("Regular"), read("Bold")];
    return { regular, bold, faces: [regular, bold].map((bytes) => create(bytes) as Font) };
  });
}

/** Joins accents to their letters, and undoes the tabs and invisible marks that pasting brings. */
export function tidyForPrint(text: string): string {
  return plainBullets(text)
    .normalize()
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[^\S\n]|(?!\n)\p{Cc}/gu, " ")
    .trim();
}

function isMissing(character: string): boolean {
  return cvFonts().faces.some((face) => !face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

/** One line, without the characters that would print as empty boxes. */
export function printable(line: string): string {
  return [...tidyForPrint(line)]
    .filter((character) => !isMissing(character))
    .join("")
    .trim();
}

const mostNamed = 8;

/** What to tell somebody whose text would print with empty boxes in it. */
export function printingProblem(text: string): string | undefined {
  const missing = [...new Set(tidyForPrint(text).replaceAll("\n", ""))].filter(isMissing);
  if (missing.length === 0) return undefined;
  return `We are sorry, we cannot print “${missing.slice(0, mostNamed).join(" ")}” on a CV. Take out any emoji, and write names and words in Latin, Greek or Cyrillic letters.`;
}
