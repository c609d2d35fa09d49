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

test.each([
  ["It is ", "oh seven seven double oh nine hundred one two three", "."],
  ["Ring ", "zero seven seven zero zero, nine zero zero, one two three", " after four"],
  ["", "Oh-seventy-seven 00 nine 00 twelve 3", ""],
  ["", "zerosevensevenzerozero 900123", ""],
  ["Text ", "07700 then 900123", ""],
  ["It starts ", "07700 and the rest of it is 900123", "."],
  ["", "077 and then 009 and then 00123", ""],
  ["", "01632 followed by 960123", ""],
  ["The first half is ", "07700", ""],
  ["Try ", "pip dot lee at gmail dot com", ""],
  ["Try ", "pip at tawside dot devon dot sch dot uk", ""],
  ["Try ", "piplee at gmail", " later"],
  ["My email is ", "pip at example.org", "."],
  ["My snap is ", "piplee", ""],
  ["my snapchat is ", "pip_lee11", " if you want it"],
  ["Snapchat: ", "piplee", "\nThanks"],
  ["sc - ", "pip.lee", ""],
  ["Add me on Discord, I'm ", "piplee", "."],
  ["add me on snap ", "piplee", ""],
  ["Discord ", "pip#1234", ""],
  ["I am ", "@pip.makes", " most places"],
  ["I'm ", "pipmakes", " on Insta"],
  ["", "pip2011", " is my snap"],
  ["I post on TikTok under the name ", "pip_makes", " every week"],
  ["My Xbox gamertag is ", "PipTheGreat", "!"],
  ["Find me on Facebook as ", "Pip Lee", "."],
  ["See ", "https://www.instagram.com/pip.makes/?hl=en", "."],
  ["See ", "tiktok.com/@pip", ", please"],
  ["Join ", "discord.gg/aB3dE", ""],
  ["", "wa.me/447700900123", ""],
  ["", "instagram dot com slash pipmakes", ""],
  ["", "https://youtube.com/@pipmakes", ""],
  ["Talk at ", "https://us02web.zoom.us/j/123", ""],
  ["I live at ", "14 Orchard Close", ", Bideford"],
  ["i live at ", "14 orchard close", " in bideford"],
  ["Come to ", "Flat 2, 7a Old Mill Road", "."],
  ["It is ", "twelve Mill Street", ""],
  ["We are at ", "3 Taw View", "."],
  ["I live on ", "Mill Street", "."],
  ["My address is ", "Rose Cottage", ", Landkey"],
  ["Bideford ", "EX39 2AA", "."],
  ["", "ex392aa", ""],
])("in “%s%s%s” the way off the site goes", (before, contact, after) => {
  expect(hideContacts(before + contact + after)).toBe(`${before}[hidden]${after}`);
});

const ordinary = [
  "I use Instagram for my art.",
  "My Instagram is full of drawings, and my TikTok is private.",
  "Skills: Instagram, TikTok, Photoshop and Fusion360.",
  "I learnt HTML5 on YouTube, and I help to run a Discord server.",
  "Follow us on Facebook for news.",
  "I am good on Instagram.",
  "I got seven, seven, six, six, five, five, five, four, four and four.",
  "Maths 7, English 6, Science 7-7, Art 8, French 5, PE 4.",
  "I am free from 07 March 2027 until 9 April 2027.",
  "Shifts are 0730 to 1600 for 120 days.",
  "It is a 20 minute drive, or 2 miles down the road.",
  "I am in Year 10 at Park School, and came 1st place in a 5 mile road race.",
  "I live in Bideford, near EX39, and I live at home with my mum.",
  "We have a 4 wheel drive, and I have 2 close friends and 3 very close cousins.",
  "Come @9am to room B2 3rd floor.",
  "Lunch is £4.50, and the 21 bus stops at 8:45.",
  "Read https://www.gov.uk/child-employment first.",
  "Oh, one more thing: I have two brothers.",
  "I can handle tools, and the parts snap together.",
];

test("ordinary sentences arrive as typed, in any order", () => {
  for (const text of ordinary) expect(hideContacts(text)).toBe(text);
  fc.assert(
    fc.property(fc.shuffledSubarray(ordinary), fc.constantFrom(" ", "\n"), (sentences, gap) => {
      expect(findContacts(sentences.join(gap))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a mobile number is hidden in any mix of digits, words and joining words", () => {
  const words = "zero one two three four five six seven eight nine".split(" ");
  const style = fc.tuple(fc.boolean(), fc.constantFrom(" ", " ", ", ", "-", " then ", " and "));
  const styles = fc.array(style, { minLength: 11, maxLength: 11 });
  const context = fc.constantFrom(...ordinary);
  fc.assert(
    fc.property(fc.stringMatching(/^077009\d{5}$/), styles, context, (number, each, sentence) => {
      const typed = each
        .map(([spelt, gap], at) => (at ? gap : "") + (spelt ? words[number[at]] : number[at]))
        .join("");
      expect(hideContacts(`${sentence} Ring ${typed} now`)).toBe(`${sentence} Ring [hidden] now`);
    }),
    { seed: 1 },
  );
});

test("a handle is hidden whichever app it is for", () => {
  const app = fc.constantFrom("Snapchat", "snap", "insta", "Discord", "TikTok", "telegram");
  const phrase = fc.constantFrom("my APP is IT", "APP: IT", "add me on APP IT", "IT on APP");
  const handle = fc.stringMatching(/^pip[a-z]{0,6}[._]?\d{1,4}$/);
  fc.assert(
    fc.property(phrase, app, handle, (words, name, it) => {
      expect(findContacts(words.replace("APP", name).replace("IT", it))).toEqual([it]);
    }),
    { seed: 1 },
  );
});

test("details that are allowed stay however they are written, and their neighbours do not", () => {
  const details = ["+441632960123", "jobs@example.com", "Unit 4, 12 Mill Street", "EX39 2AA"];
  const text = "Ring (01632) 960 123, or Jobs@example.com, at 12 Mill St, ex392aa.";
  expect(hideContacts(text, { details })).toBe(text);
  expect(
    findContacts("01632 960124 or obs@example.com at 2 Mill Street, EX39 2AB", { details }),
  ).toEqual(["01632 960124", "obs@example.com", "2 Mill Street", "EX39 2AB"]);
});

test.each(["a", "1 ", "one ", "oh", "a.", "snap ", "1 a ", "a dot ", "07 then "])(
  "a whole letter of %j is read quickly",
  (piece) => {
    const start = performance.now();
    hideContacts(piece.repeat(2000).slice(0, 2000));
    expect(performance.now() - start).toBeLessThan(1000);
  },
);
