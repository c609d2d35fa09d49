/** What XML 1.0 cannot hold even when escaped. One of them makes a reader refuse the whole feed. */
const forbidden = /[^\t\n\r\u{20}-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

export function xmlText(text: string): string {
  return text.replace(forbidden, " ");
}
