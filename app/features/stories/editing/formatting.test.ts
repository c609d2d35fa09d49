import { expect, test } from "vitest";
import { formats } from "./formatting";

/** The selection is written «like this», before and after. */
function press(button: keyof typeof formats, marked: string) {
  const text = marked.replace(/[«»]/g, "");
  const selected = { text, start: marked.indexOf("«"), end: marked.indexOf("»") - 1 };
  const { start, end, insert, select } = formats[button](selected);
  const result = text.slice(0, start) + insert + text.slice(end);
  return `${result.slice(0, select[0])}«${result.slice(...select)}»${result.slice(select[1])}`;
}

test.each([
  ["Bold", "a «new »lathe", "a **«new»** lathe"],
  ["Bold", "a **«new»** lathe", "a «new» lathe"],
  ["Bold", "«»", "**«bold text»**"],
  ["Italic", "**«new»**", "**_«new»_**"],
  ["Heading", "One\nTw«»o\nThree", "One\n## Two«»\nThree"],
  ["Heading", "## Tw«»o", "Two«»"],
  ["Heading", "«»\nTwo", "## «»\nTwo"],
  ["Bullets", "«Oak\nAsh\n»Elm", "«- Oak\n- Ash»\nElm"],
  ["Numbers", "«- Oak\n- Ash»", "«1. Oak\n2. Ash»"],
  ["Quote", "Lovely«»", "> Lovely«»"],
  ["Link", "see «our shop»", "see [our shop](«https://»)"],
] as const)("%s turns %j into %j", (button, before, after) => {
  expect(press(button, before)).toBe(after);
});
