import { countCharacters } from "~/lib/text/text";
import { delegate } from "./delegate";

/** Keeps a text area's "12/2000 characters" up to date. */
export function countTypedCharacters(): void {
  delegate("input", "textarea", (textArea) => {
    const counter = textArea.parentElement?.querySelector(".field-counter");
    const words = counter?.firstChild;
    const [, limit] = words?.textContent?.match(/\/(\d+)/) ?? [];
    if (!counter || !words || !limit) return;
    const count = countCharacters((textArea as HTMLTextAreaElement).value.trim());
    words.textContent = `${count}/${limit} characters`;
    counter.toggleAttribute("data-over", count > Number(limit));
  });
}
