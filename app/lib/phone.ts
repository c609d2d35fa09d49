// Browsers load this file too, and a phone library's tables would outweigh the page. The tests
// compare the grouping with libphonenumber's.

import { tidyTyped } from "./text";

/** 7 to 15 digits, after a plus if one was typed. */
export function parsePhone(text: string): string | undefined {
  const typed = tidyTyped(text);
  if (!/^\(?\+?[\d ().-]+$/.test(typed)) return undefined;
  const phone = typed
    // The zero in "+44 (0)1632" is not dialled from abroad.
    .replace(/^(\(?(?:\+|00)[\d ).-]{1,6})\( ?0 ?\)/, "$1")
    .replace(/[^\d+]/g, "")
    .replace(/^\+440+/, "+44");
  return /^\+?\d{7,15}$/.test(phone) ? phone : undefined;
}

/** How UK numbers are grouped, after the leading zero. The first match wins. */
const groupings = [
  /^(2\d)(\d{4})(\d{4})$/,
  /^(11\d|1\d1|[389]\d\d)(\d{3})(\d{4})$/,
  /^([17]\d{3})(\d{5,6})$/,
];

/** Spaces a stored UK number for reading. Any other number is left as it is. */
export function formatPhone(phone: string): string {
  const [, prefix, rest = ""] = /^(0|\+44)(\d+)$/.exec(phone) ?? [];
  const groups = groupings.map((grouping) => grouping.exec(rest)).find(Boolean);
  if (!groups) return phone;
  return (prefix === "0" ? "0" : "+44 ") + groups.slice(1).join(" ");
}
