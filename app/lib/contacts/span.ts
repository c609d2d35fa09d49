export type Span = [start: number, end: number];

/** Where a pattern matches. With the `d` flag, a group named `it` narrows the match to itself. */
export function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(
    text.matchAll(pattern),
    (match): Span => match.indices?.groups?.it ?? [match.index, match.index + match[0].length],
  );
}

/** A pattern for any one of these words. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

/** Keeps the text's length, so that a later search skips these and still gives true positions. */
export function blankOut(text: string, spans: Span[]): string {
  return spans.reduce(
    (rest, [start, end]) => rest.slice(0, start) + "x".repeat(end - start) + rest.slice(end),
    text,
  );
}
