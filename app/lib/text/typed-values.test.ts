import fc from "fast-check";
import { parsePhoneNumberWithError } from "libphonenumber-js";
import { expect, test } from "vitest";
import { parseFounded } from "~/features/companies/profile/founded";
import { parsePhone } from "./parse-phone";
import { formatPhone } from "./phone";
import { parseOutcode, parsePostcode } from "./postcode";
import { parseTeamSize, teamSizes } from "~/features/companies/profile/team-size";
import { parseWebAddress } from "./web-address";

test.each([
  ["+44 (0)1632 960123", "+441632960123"],
  ["+44 01632 960123", "+441632960123"],
  ["(01632) 960-123", "01632960123"],
  ["\u202d07700\u00a0900123\u202c", "07700900123"],
  ["-------", undefined],
  ["123456", undefined],
  ["01632 960123 ext 12", "01632960123 ext 12"],
  ["01632 960123 (ext 12)", "01632960123 ext 12"],
  ["+44 1632 960123 x4", "+441632960123 ext 4"],
  ["0044 (0)1632 960123", "00441632960123"],
  ["(+44) 1632 960123", "+441632960123"],
  ["0800 FLOWERS", undefined],
  ["01632+960123", undefined],
  ["01632 960123 07700 900123", undefined],
])("the phone number %j is %s", (typed, phone) => {
  expect(parsePhone(typed)).toBe(phone);
});

test.each([
  "01632960123",
  "07700900123",
  "02079460123",
  "01134960123",
  "01214960123",
  "03069990123",
  "08081570123",
])("%s is spaced as libphonenumber spaces it", (phone) => {
  const known = parsePhoneNumberWithError(phone, "GB");
  expect(formatPhone(phone)).toBe(known.formatNational());
  expect(formatPhone(known.number)).toBe(known.formatInternational());
});

test.each([
  ["ex311dx", "EX31 1DX", "EX31"],
  [" EX31  1DX. ", "EX31 1DX", "EX31"],
  ["sw1a1aa", "SW1A 1AA", "SW1A"],
  ["ex31", undefined, "EX31"],
  ["EX31 1", undefined, "EX31"],
  ["Barnstaple", undefined, undefined],
])("%j is the postcode %s in the district %s", (typed, postcode, outcode) => {
  expect([parsePostcode(typed), parseOutcode(typed)]).toEqual([postcode, outcode]);
});

test.each([
  ["example.com", "https://example.com"],
  [" WWW.Example.com/Jobs?a=1 ", "https://www.example.com/Jobs?a=1"],
  ["http://example.com/", "http://example.com/"],
  ["example.com:8080/a", "https://example.com:8080/a"],
  ["javascript:alert(1)", undefined],
  ["ftp://example.com", undefined],
  ["sam@example.com", undefined],
  ["coming soon", undefined],
  ["n/a", undefined],
  ["/about.html", undefined],
  ["", undefined],
])("the web address %j is %s", (typed, address) => {
  expect(parseWebAddress(typed)).toBe(address);
});

test.each([
  ...teamSizes.map((label) => [label, label]),
  ["about 8", "6-10 employees"],
  ["1,200", "100+ employees"],
  ["100", "51-100 employees"],
  ["over 100", "100+ employees"],
  ["10 to 30", "26-50 employees"],
  ["06/10/2026", undefined],
  ["0", undefined],
  ["lots", undefined],
])("a team of %j is %s", (typed, band) => {
  expect(parseTeamSize(typed)).toBe(band);
});

test.each([
  ["Est. 1998", 1998],
  ["3 March 2026", 2026],
  ["1998-2005", undefined],
  ["2027", undefined],
  ["98", undefined],
  ["19985", undefined],
  ["1990s", undefined],
])("founded %j is %s", (typed, year) => {
  expect(parseFounded(typed, new Date("2026-06-01"))).toBe(year);
});

test.each([
  ["phone number", parsePhone, /^\+?[0-9() -]{7,20}$/],
  ["postcode", parsePostcode, /^ ?[a-zA-Z]{1,2}[0-9]{1,2} {0,2}[0-9][a-z]{2}$/],
  ["web address", parseWebAddress, /^(https?:\/\/)?[a-zA-Z]{1,8}\.com(\/[ -~]{0,8})?$/],
  ["team size", parseTeamSize, /^[a-z ]{0,6}[0-9,+-]{1,5}$/],
])("saving a %s a second time does not change it", (_, parse, shape) => {
  fc.assert(
    fc.property(fc.oneof(fc.stringMatching(shape), fc.string({ unit: "binary" })), (typed) => {
      const saved = parse(typed);
      if (saved !== undefined) expect(parse(saved)).toBe(saved);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["phone number", parsePhone, /^0[127][0-9]{9}$/],
  ["postcode", parsePostcode, /^EX[1-3][1-9] [0-9][ABD-H]{2}$/],
])("a %s is read the same however it is spaced, and in either case", (_, parse, shape) => {
  const gap = fc.constantFrom("", "", " ", "-", ".", "\u00a0", "\u200b");
  fc.assert(
    fc.property(fc.stringMatching(shape), fc.infiniteStream(gap), (saved, gaps) => {
      const typed = [...saved.toLowerCase()].map((each) => each + gaps.next().value).join("");
      expect(parse(typed)).toBe(saved);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a web address that is kept is http(s), and names no user", () => {
  const pieces = "http https javascript data : / // \\ @ . example.com a ? # %0a \t 80".split(" ");
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 7 }), (typed) => {
      const saved = parseWebAddress(typed);
      if (saved) expect(saved).toMatch(/^https?:\/\/[\w.-]+(:\d+)?(\/\S*)?$/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("a founding year that is kept was typed, and is not in the future", () => {
  const piece = fc.oneof(fc.nat(3000).map(String), fc.constantFrom("Est. ", "-", " ", "s", "/"));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const year = parseFounded(pieces.join(""), new Date("2026-06-01"));
      if (year === undefined) return;
      expect(pieces.join("")).toContain(String(year));
      expect(year).toBeLessThanOrEqual(2026);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
