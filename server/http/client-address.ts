import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";

/**
 * Gives the way to find a visitor's address. TRUST_PROXY is a number of proxies, or a list of their
 * addresses. "true" means one, because trusting them all would let visitors choose their own address.
 */
export function clientAddress(trustProxy = "false"): (request: IncomingMessage) => string {
  const hops = Number({ true: 1, false: 0 }[trustProxy.toLowerCase()] ?? trustProxy);
  const isTrusted = Number.isInteger(hops)
    ? (_address: string, hop: number) => hop < hops
    : proxyAddress.compile(trustProxy.split(",").map((range) => range.trim()));
  return (request) => proxyAddress(request, isTrusted);
}
