/** Whether text from a URL could be an id or a slug. Postgres refuses some other characters. */
export function couldBeIdentifier(text: string): boolean {
  return /^[\w-]+$/.test(text);
}
