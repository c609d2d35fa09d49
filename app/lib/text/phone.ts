// Browsers load this file too, and a phone library's tables would outweigh the page. The tests
// compare the grouping with libphonenumber's.

/** How UK numbers are grouped, after the leading zero. The first match wins. */
const groupings = [
  /^(2\d)(\d{4})(\d{4})$/,
  /^(11\d|1\d1|[389]\d\d)(\d{3})(\d{4})$/,
  /^([17]\d{3})(\d{5,6})$/,
];

/** Spaces a stored UK number for reading. Any other number is left as it is. */
export function formatPhone(phone: string): string {
  const [, prefix, rest = "", extension = ""] = /^(0|\+44)(\d+)( ext \d+)?$/.exec(phone) ?? [];
  const groups = groupings.map((grouping) => grouping.exec(rest)).find(Boolean);
  if (!groups) return phone;
  return (prefix === "0" ? "0" : "+44 ") + groups.slice(1).join(" ") + extension;
}
