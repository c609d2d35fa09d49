import { type Load, measure } from "./load";
import { type Result, under } from "./result";
import type { Site } from "./site";
import { publicPages, signedInPages } from "./visits";

const alone = { connections: 1, seconds: 2 };

async function timeEachPage(site: Site): Promise<{ loads: Map<string, Load>; mapBytes: number }> {
  const pages = { ...(await publicPages(site)), ...(await signedInPages(site)) };
  const server = await site.start();
  // The first thousands of requests are slower, until the JavaScript has been compiled.
  const mixed = Object.values(pages).flatMap((visits) => visits.slice(0, 1));
  await measure(server.origin, mixed, { connections: 4, seconds: 4 });

  const loads = new Map<string, Load>();
  for (const [name, visits] of Object.entries(pages)) {
    loads.set(name, await measure(server.origin, visits, alone));
  }
  const mapBytes = await weigh(`${server.origin}/makers-map`);
  await server.stop();
  return { loads, mapBytes };
}

/** A page with its styles, scripts and font, as they are sent. */
async function weigh(url: string): Promise<number> {
  const headers = { "accept-encoding": "br" };
  const page = await fetch(url, { headers });
  let bytes = Number(page.headers.get("content-length"));
  const found = new Set((await page.text()).match(/\/assets\/[\w.-]+/g));
  for (const path of found) {
    const asset = await fetch(new URL(path, url), { headers });
    bytes += Number(asset.headers.get("content-length"));
    for (const font of (await asset.text()).match(/\/assets\/[\w.-]+\.woff2/g) ?? [])
      found.add(font);
  }
  return bytes;
}

/** Each page on one connection, and then again with ten times the data. */
export async function* latency(site: Site, large: Site): AsyncGenerator<Result> {
  const usual = await timeEachPage(site);
  for (const [name, { p95 }] of usual.loads) {
    if (name.startsWith("/")) yield under(`${name}, p95`, p95, 50, "ms");
  }

  const tenfold = await timeEachPage(large);
  for (const [name, { p50, p95 }] of tenfold.loads) {
    const before = usual.loads.get(name)?.p50 ?? NaN;
    if (name === "search") yield under("Ten times the data: search, p95", p95, 100, "ms");
    else yield under(`Ten times the data: ${name}, median`, p50, 2 * before, "ms");
  }
  yield under("Ten times the data: weight of the map page", tenfold.mapBytes / 1000, 70, "kB");
}
