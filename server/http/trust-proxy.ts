/**
 * TRUST_PROXY as Express wants it: a number of proxies, or a list of their addresses. "true" means
 * one proxy. To Express it would mean all of them, which lets visitors choose their own address.
 */
export function parseTrustProxy(setting = "false"): number | string {
  const word = setting.toLowerCase();
  if (word === "true" || word === "false") return word === "true" ? 1 : 0;
  return /^\d+$/.test(setting) ? Number(setting) : setting;
}
