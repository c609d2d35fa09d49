import { measure } from "./load";
import type { Running } from "./processes";
import { type Result, under } from "./result";
import type { Site } from "./site";
import { type Pages, publicPages, signedInPages } from "./visits";

const alone = { connections: 1, seconds: 2, warmUpSeconds: 1 };

async function startWarm(site: Site): Promise<{ server: Running; pages: Pages }> {
  const pages = { ...(await publicPages(site)), ...(await signedInPages(site)) };
  const server = await site.start();
  // The first thousands of requests are slower, until the JavaScript has been compiled.
  const mixed = Object.values(pages).flatMap((visits) => visits.slice(0, 1));
  await measure(server.origin, mixed, { connections: 4, seconds: 10 });
  return { server, pages };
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

/** Each page on one connection, and straight away with ten times the data, so that noise cancels. */
export async function* latency(site: Site, large: Site): AsyncGenerator<Result> {
  const [usual, tenfold] = [await startWarm(site), await startWarm(large)];
  for (const [name, visits] of Object.entries(usual.pages)) {
    const before = await measure(usual.server.origin, visits, alone);
    const { p50, p95 } = await measure(tenfold.server.origin, tenfold.pages[name] ?? [], alone);
    if (name.startsWith("/")) yield under(`${name}, p95`, before.p95, 50, "ms");
    if (name === "search") yield under("Ten times the data: search, p95", p95, 100, "ms");
    else yield under(`Ten times the data: ${name}, median`, p50, 2 * before.p50, "ms");
  }
  const mapBytes = await weigh(`${tenfold.server.origin}/makers-map`);
  yield under("Ten times the data: weight of the map page", mapBytes / 1000, 70, "kB");
  await Promise.all([usual.server.stop(), tenfold.server.stop()]);
}
