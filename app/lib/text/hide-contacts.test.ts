import fc from "fast-check";
import { expect, test } from "vitest";
import { findContacts, hideContacts } from "./hide-contacts";

test.each([
  "07700 900456",
  "07700 - 900456",
  "07700/900456",
  "7700 900456",
  "7700900456",
  "(01632) 960 123",
  "016977 3456",
  "020 7946 0123",
  "+44 (0)7700 900456",
  "0044 7700 900456",
  "447700900456",
  "+33 6 39 98 12 34",
  "07.70.09.00.456",
  "01.63.29.60.123",
  "0 7 7 0 0 9 0 0 4 5 6",
  "07700,\n900_456",
  "07700 – 900\u200b456",
  "O77OO 9OO456",
  "０７７００ ９００４５６",
  "pip.o’neill+x@example.co.uk",
  "pip @ example.com",
  "pip (at) example (dot) com",
  "pip at example dot com",
  "pip@example co uk",
  "07700       900456",
  "01632 23-10-19",
  "7700, 900456",
  "pip at gmail.com",
])("%j is hidden whole", (contact) => {
  const letter = `Try me on ${contact}, please.`;
  expect(hideContacts(letter)).toBe("Try me on [hidden], please.");
  expect(findContacts(letter)).toEqual([contact]);
});

test.each([
  "01.03.2027-05.03.2027",
  "08.03.2027 10.30",
  "01/03/27 - 05/03/27 09:00-17:00",
  "01-03-2027 to 05-03-2027, 0900-1700",
  "02 03 2027 09 30",
  "2027-03-01 2027-03-05",
  "07/03, 08/03, 09/03, 10/03",
  "08.30-12.30 13.00-16.30",
  "Grades 7 7 6 6 5 5 5 4 4 4, then 9, 8, 7, 7, 6, 6, 5, 5, 4, 4",
  "Marks of 78 65 72 81 69 and 44, 72, 65, 81, 69, 70",
  "2019 2020 2021 2022-2026",
  "Year 11 (2026-2027), Years 7-11 (2022-2027)",
  "0900-1700 (37.5 hours) or 1300-1700 15 March",
  "2027/03/01 - 2027/03/05",
  "I was @ school. Me and dad worked at example.com",
  "£7,500 1,200 £120.50 £12,000-£14,000",
  "Reference 900456, order 12345678",
  "I help @ the shop. Come at 10 o'clock.",
])("%j arrives as typed", (text) => {
  expect(hideContacts(text)).toBe(text);
});

test.each([
  ["08.03.2027 07700 900456 10.30", "08.03.2027 [hidden] 10.30"],
  ["Year 10 07700 900456 07700 900457", "Year 10 [hidden] [hidden]"],
  ["CV_07700900456.pdf", "CV_[hidden].pdf"],
])("in %j only the numbers go", (typed, shown) => {
  expect(hideContacts(typed)).toBe(shown);
});

test("a mobile number is hidden however it is spaced", () => {
  const gaps = fc.array(fc.constantFrom("", "", "", " ", "  ", " - ", "_", ", ", "\n"), {
    minLength: 10,
    maxLength: 10,
  });
  fc.assert(
    fc.property(fc.stringMatching(/^077009\d{5}$/), gaps, (number, between) => {
      const typed = [...number].map((digit, at) => digit + (between[at] ?? "")).join("");
      expect(hideContacts(`Ring ${typed} now`)).toBe("Ring [hidden] now");
    }),
    { seed: 1 },
  );
});
