/** An error in words for the operator. */
export function explain(error: unknown): string {
  // A refused connection is one error for each address tried, with no message of its own.
  if (error instanceof AggregateError) return error.errors.map(explain).join("\n");
  return error instanceof Error ? error.message : String(error);
}
