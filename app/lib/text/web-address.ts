const longestAddress = 2000;
const publicHost = /^(?:[a-z\d_-]+\.)+[a-z][a-z\d-]+$/;

/** An http(s) address on a named host. One with no scheme gets https://. */
export function parseWebAddress(text: string): string | undefined {
  const typed = text.replace(/\p{Cf}/gu, "").trim();
  if (/[\s\p{Cc}]/u.test(typed) || /^\/(?!\/)/.test(typed)) return undefined;
  // In "example.com:8080", what comes before the colon is a host and not a scheme.
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(typed);
  const url = toUrl(hasScheme ? typed : `https://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol) || !publicHost.test(url.hostname)) return undefined;
  // An email address would otherwise pass as a user name and a host.
  if (url.username || url.password || url.href.length > longestAddress) return undefined;
  return url.href === `${url.origin}/` && !typed.endsWith("/") ? url.origin : url.href;
}

function toUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}
