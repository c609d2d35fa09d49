import { extractText } from "unpdf";

/** The text that a reader could select, page by page, with its white space evened out. */
export async function pdfPages(bytes: Uint8Array) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, " "));
}
