/** The text of a box, and the part of it that is selected. */
export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** Puts `insert` in place of the text from `start` to `end`, and then selects part of the result. */
export interface Edit {
  start: number;
  end: number;
  insert: string;
  select: [start: number, end: number];
}

type Format = (selected: Selected) => Edit;

/** Markdown ignores a mark that has a space inside it, and a double click often selects one. */
function trimmed({ text, start, end }: Selected): Selected {
  const words = text.slice(start, end);
  const from = end - words.trimStart().length;
  return { text, start: from, end: from + words.trim().length };
}

/** Puts a mark on each side of the selection, or takes it off again. */
function wrapIn(mark: string, example: string): Format {
  return (selected) => {
    const { text, start, end } = trimmed(selected);
    const words = text.slice(start, end);
    if (text.slice(0, start).endsWith(mark) && text.startsWith(mark, end)) {
      const from = start - mark.length;
      const select: Edit["select"] = [from, from + words.length];
      return { start: from, end: end + mark.length, insert: words, select };
    }
    const inner = words || example;
    const from = start + mark.length;
    return { start, end, insert: mark + inner + mark, select: [from, from + inner.length] };
  };
}

const anyLineMark = /^(?:#{1,6}|[-*>]|\d+\.) /;

/** Starts each selected line with a mark in place of any other, or takes it off again. */
function eachLine(markFor: (index: number) => string): Format {
  return ({ text, start: from, end: to }) => {
    const start = text.slice(0, from).lastIndexOf("\n") + 1;
    const last = to > from && text[to - 1] === "\n" ? to - 1 : to;
    const end = `${text}\n`.indexOf("\n", last);
    const lines = text.slice(start, end).split("\n");
    const marked = lines.every((line, index) => line.startsWith(markFor(index)));
    const insert = lines
      .map((line, index) => (marked ? "" : markFor(index)) + line.replace(anyLineMark, ""))
      .join("\n");
    const after = start + insert.length;
    return { start, end, insert, select: [lines.length > 1 ? start : after, after] };
  };
}

/** Leaves the address selected, ready to be pasted over. */
function link(selected: Selected): Edit {
  const { text, start, end } = trimmed(selected);
  const opening = `[${text.slice(start, end) || "link text"}](`;
  const address = "https://";
  const from = start + opening.length;
  return { start, end, insert: `${opening}${address})`, select: [from, from + address.length] };
}

/** By the words on each one's button. */
export const formats = {
  Bold: wrapIn("**", "bold text"),
  Italic: wrapIn("_", "italic text"),
  Heading: eachLine(() => "## "),
  Bullets: eachLine(() => "- "),
  Numbers: eachLine((index) => `${index + 1}. `),
  Quote: eachLine(() => "> "),
  Link: link,
} satisfies Record<string, Format>;
