import fc from "fast-check";

/** Each is a kind of value that has broken somebody's parser, query or template. */
const awkward = [
  ...[
    "",
    " ",
    "\u0000",
    "\u200b",
    "a\r\nBcc: b@example.com",
    "\u202eright to left",
    "\ufffd\uffff",
  ],
  ...["-1", "0", "1.5", "1e21", "2147483648", "99999999999999999999", "NaN", "Infinity", "١٢٣"],
  ...[
    "0000-00-00",
    "2027-02-30",
    "9999-12-31",
    "+275760-09-13",
    "2027-03-28T01:30",
    "0001-01-01T00:00",
  ],
  ...["__proto__", "constructor", "toString", "null", "[]", '{"a":1}', "on"],
  ...[
    "'",
    '"><b>',
    "%",
    "%zz",
    "\\",
    "_%\\",
    "a & | ! :* (",
    "${a}{{b}}",
    "=1+1",
    ",,,",
    "1,2,3,4",
  ],
  ...["//", "/\\", "/%", "/é ☃", "http://", "https://[", "javascript:1", "a@", "a@b@example.com"],
  ...[
    "👩‍👩‍👧".repeat(40),
    `e${"\u0301".repeat(1000)}`,
    "İß".repeat(30),
    "a".repeat(3000),
    "a ".repeat(900),
  ],
];

const oddValue = fc.oneof(
  { arbitrary: fc.constantFrom(...awkward), weight: 5 },
  { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
);

const seed = Number(process.env.SWEEP_SEED ?? 1);
const depth = Number(process.env.SWEEP_DEPTH ?? 1);

/** The same values on every run for the same place, whatever is added to the site around it. */
export function oddValues(place: string, count: number): string[] {
  const own = [...place].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, seed);
  return fc.sample(fc.noBias(oddValue), { seed: own, numRuns: count * depth });
}
