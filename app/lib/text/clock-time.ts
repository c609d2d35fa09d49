/** "8:30", "0830" or "8.30pm" as "08:30" or "20:30". A browser with no time picker sends what was typed. */
export function parseClockTime(text: string): string | undefined {
  const [, hours, minutes, half] =
    /^(\d{1,2})(?:[:.]?([0-5]\d)(?::00)?)? ?(?:([ap])\.?m\.?)?$/i.exec(text.trim()) ?? [];
  if (!hours || !(minutes ?? half) || Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, "0")}:${minutes ?? "00"}`;
}
