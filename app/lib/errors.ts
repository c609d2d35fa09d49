interface RefusalOptions {
  /** The form field at fault. Without one, the message is about the whole form. */
  field?: string;
  status?: 400 | 403 | 409 | 410 | 413 | 429;
}

/** A "no" that the person can act on. A form shows the message, and keeps what was typed. */
export class Refusal extends Error {
  readonly field: string | undefined;
  readonly status: number;

  constructor(message: string, { field, status = 400 }: RefusalOptions = {}) {
    super(message);
    this.field = field;
    this.status = status;
  }
}

/** The record does not exist, or is somebody else's. The two must look the same. */
export class NotFound extends Error {}

/** For a change to a record that was looked up through its owner. */
export function found<T>(record: T | null | undefined): T {
  if (record === null || record === undefined) throw new NotFound();
  return record;
}
