/** Names for one thing. A search for any of them finds them all. */
const tradeTerms = [
  ["hgv", "lgv", "heavy goods vehicle", "large goods vehicle"],
  ["flt", "forklift", "fork lift"],
  ["qa", "quality assurance"],
  ["qc", "quality control"],
  ["cnc", "computer numerical control"],
  ["cad", "computer aided design"],
  ["cmm", "coordinate measuring machine"],
  ["ndt", "non destructive testing"],
  ["plc", "programmable logic controller"],
  ["pcb", "printed circuit board"],
  ["grp", "fibreglass"],
  ["hr", "human resources"],
  ["it", "ict", "information technology"],
  ["r d", "research development"],
  ["hse", "h s", "health safety"],
  ["wex", "work experience"],
];

const mostWordings = 8;

/** The words as they were typed, and then with each trade term's other names in its place. */
export function wordings(words: string[]): string[] {
  const singular = (word: string): string =>
    tradeTerms.flat().find((name) => name.length > 2 && `${name}s` === word) ?? word;
  let all = [` ${words.map(singular).join(" ")} `];
  for (const names of tradeTerms) {
    const typed = names.find((name) => all[0]?.includes(` ${name} `));
    if (!typed) continue;
    const others = names.filter((name) => name !== typed);
    const swapped = all.flatMap((text) =>
      others.map((name) => text.replace(` ${typed} `, ` ${name} `)),
    );
    all = [...all, ...swapped];
  }
  return all.slice(0, mostWordings).map((text) => text.trim());
}
