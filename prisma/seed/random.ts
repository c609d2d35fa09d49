import { createHash } from "node:crypto";

export interface Random {
  /** A whole number, with both ends included. */
  between(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
}

/** The same name always gives the same sequence. */
export function randomFor(name: string): Random {
  let state = createHash("sha256").update(name).digest().readUInt32BE();
  function between(least: number, most: number): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return least + Math.floor((state / 2 ** 32) * (most - least + 1));
  }
  return { between, pick: (choices) => inTurn(choices, between(0, choices.length - 1)) };
}

/** Goes round the choices as the index rises. */
export function inTurn<T>(choices: readonly T[], index: number): T {
  const choice = choices[index % choices.length];
  if (choice === undefined) throw new Error("There is nothing to choose from");
  return choice;
}

/** An id shaped like the database's own, and the same on every run. */
export function idFor(kind: string, key: string | number): string {
  return `s${createHash("sha256").update(`${kind}:${key}`).digest("hex").slice(0, 23)}`;
}
