export interface Check {
  name: string;
  /** Says what it found, or throws what is wrong. */
  run: () => Promise<string>;
  /** What to do when it fails. */
  advice: string;
  /** The checks that must have passed for this one to mean anything. */
  needs?: Check[];
  /** The site works without it, so it is reported and is no failure. */
  optional?: boolean;
}

/** What is wrong, when it calls for other advice than the check's usual. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly advice: string,
  ) {
    super(message);
  }
}
