// A surface is a set of facts. Adding one breaks nobody, and every break loses one.

/** What it is about, which aspect of that, and one thing that is true of it. */
export type Fact = [subject: string, aspect: string, value: string];

export function writeSurface(facts: Fact[]): string {
  const subjects = new Map<string, Map<string, Set<string>>>();
  for (const [subject, aspect, value] of facts) {
    const aspects = subjects.get(subject) ?? new Map();
    subjects.set(subject, aspects.set(aspect, (aspects.get(aspect) ?? new Set()).add(value)));
  }
  const sections = [...subjects].map(([subject, aspects]) => {
    const lines = [...aspects].map(([name, values]) => `  ${name}: ${[...values].join(" | ")}\n`);
    return `${subject}\n${lines.join("")}`;
  });
  return sections.sort().join("\n");
}

/** A line that starts with # is a comment, which is how a corrected result is set aside. */
export function readSurface(text: string): Fact[] {
  let subject = "";
  return text.split("\n").flatMap((line) => {
    if (/^\s*(#|$)/.test(line)) return [];
    if (!line.startsWith(" ")) {
      subject = line;
      return [];
    }
    const [, aspect, values] = /^ +(.+?): (.*)$/.exec(line)!;
    return values.split(" | ").map((value): Fact => [subject, aspect, value]);
  });
}

/** Each released fact that is no longer true, with what stands in its place. */
export function breaks(released: Fact[], current: Fact[]): string[] {
  const valuesIn = (facts: Fact[], subject: string, aspect: string) =>
    facts.filter((fact) => fact[0] === subject && fact[1] === aspect).map((fact) => fact[2]);
  return released.flatMap(([subject, aspect, value]) => {
    const now = valuesIn(current, subject, aspect);
    if (now.includes(value)) return [];
    const before = valuesIn(released, subject, aspect);
    const instead = now.filter((other) => !before.includes(other)).join(" | ") || "gone";
    return `${subject}, ${aspect}: was ${value}, is now ${instead}`;
  });
}
