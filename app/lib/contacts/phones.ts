import { blankOut, spansOf, type Span } from "./span";
import { findSpeltNumbers } from "./spelt-numbers";

const [dayOfMonth, month] = [String.raw`(?:[0-2]?\d|3[01])`, String.raw`(?:0?[1-9]|1[0-2])`];
const [year, shiftTime] = [
  String.raw`(?:19[5-9]|20[0-4])\d`,
  String.raw`(?:[01]\d|2[0-3])(?:00|15|30|45)`,
];
const monthName = String.raw`(?:[Jj]an|[Ff]eb|[Mm]ar|[Aa]pr|[Mm]ay|[Jj]u[nl]|[Aa]ug|[Ss]ep|[Oo]ct|[Nn]ov|[Dd]ec)[a-z]{0,6}`;
/** What follows a dialling code is a number, whatever it looks like. */
const afterNoCode = String.raw`(?<!\d|(?<!\d)0[1-9]\d{1,3}\)?[ -])`;
const notANumber = new RegExp(
  [
    String.raw`(?<!\d)${dayOfMonth}([./ -])${month}\1(?:19|20)\d\d(?!\d)`,
    String.raw`(?<!\d)20\d\d[/-]${month}[/-]${dayOfMonth}(?!\d)`,
    String.raw`${afterNoCode}(?:${year} ?[-–/] ?${year}|${shiftTime} ?(?:[-–]|to|until) ?${shiftTime})(?!\d)`,
    // Shorter dates and times stand alone. In the midst of dotted digits they are part of a number.
    String.raw`(?<!\d[.:/]?)(?:${dayOfMonth}([./])${month}(?:\2\d\d)?|(?:[01]?\d|2[0-3])[.:][0-5]\d)(?![.:/]?\d)`,
    String.raw`(?<!\d-)${afterNoCode}${dayOfMonth}-${month}-\d\d(?!-?\d)`,
    String.raw`(?<!\d)${dayOfMonth}(?:st|nd|rd|th)? ${monthName}(?: ${year})?(?!\d)`,
    String.raw`£ ?[1-9]\d{0,2}(?:,?\d{3})?(?:\.\d\d)?(?!\d)`,
  ].join("|"),
  "g",
);

/** Digits with only spaces or marks between them. */
const digitRun = /(?:\(?\+ ?|\()?\d+(?:[^\p{L}\p{N}]{1,60}\d+)*/gu;
/** Unallocated ranges count too: it is enough that it could be a number. */
const withPrefix = /^(?:(?:0044|44)0?|0)(?:(?:[235789]\d|1[1-9])\d{8}|[18][1-9]\d{7})$/;
const withoutZero = /^(?:7\d|1[1-9])\d{8}$/;
const mostDigits = 15;

function couldBePhone(typed: string, isWholeRun: boolean): boolean {
  const digits = typed.replace(/\D/g, "");
  // Grades, marks and sizes come in lists of small round numbers.
  const isList = /, .*, /.test(typed) || /^\D*(?:(?:[1-9]\d?|100)(?:\D+|$))+$/.test(typed);
  if (typed.includes("+") && !typed.match(/\d.*\+/s)) {
    if (digits.startsWith("44") ? withPrefix.test(digits) : isWholeRun && digits.length > 8)
      return true;
  }
  if (digits.startsWith("00") && isWholeRun && digits.length > 10) return true;
  if (withPrefix.test(digits)) return digits.startsWith("0") || !isList;
  return withoutZero.test(digits) && !isList;
}

/** The longest stretches of whole groups that could be a phone number. */
function phonesIn(run: string, offset: number): Span[] {
  const groups = [...run.matchAll(/(?:\(?\+ ?|\()?\d+/g)];
  const spans: Span[] = [];
  for (let first = 0; first < groups.length; first++) {
    const start = groups[first]?.index ?? 0;
    const ends = groups
      .slice(first, first + mostDigits)
      .map((group) => group.index + group[0].length);
    const last = ends.findLastIndex((end) =>
      couldBePhone(run.slice(start, end), end === run.length),
    );
    if (last < 0) continue;
    spans.push([offset + start, offset + (ends[last] ?? 0)]);
    first += last;
  }
  return spans;
}

/** The first half of a mobile number, whose rest may come in the next message. */
const mobileCode = /(?<![\p{L}\p{N}.,/-])07\d{3,8}(?![\p{L}\p{N}])/gu;

export function findPhones(text: string): Span[] {
  // Each step keeps the text's length, so that what is found can be cut from the original.
  const digits = text
    .replace(/[０-９＋]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?<!\p{L})o+(?=\d)|(?<=\d)o+(?!\p{L})/giu, (letters) => "0".repeat(letters.length))
    .replace(notANumber, (found) => "x".repeat(found.length));
  const plain = [...digits.matchAll(digitRun)].flatMap(({ index, 0: run }) => phonesIn(run, index));
  const rest = blankOut(digits, plain);
  return [...plain, ...findSpeltNumbers(rest), ...spansOf(rest, mobileCode)];
}
