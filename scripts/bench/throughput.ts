import { join } from "node:path";
import { packagePath } from "../../server/package-root";
import { type Load, measure, type Visit } from "./load";
import { startServer } from "./processes";
import { type Result, under } from "./result";
import type { Site } from "./site";
import { publicPages } from "./visits";

const crowd = { connections: 16, seconds: 10 };

async function baseline(site: Site): Promise<number> {
  const script = packagePath("scripts/bench/baseline-server.js");
  const server = await startServer([script], {}, join(site.folder, "log"));
  const load = await measure(server.origin, [{ path: "/", expected: "baseline" }], {
    ...crowd,
    seconds: 5,
  });
  await server.stop();
  return load.perSecond;
}

export async function* throughput(site: Site): AsyncGenerator<Result> {
  const most = await baseline(site);
  yield { measure: "Baseline", figure: `${most.toFixed(0)} a second` };
  function rate(name: string, { perSecond }: Load, targetShare: number): Result {
    const share = (100 * perSecond) / most;
    const figure = `${perSecond.toFixed(0)} a second, ${share.toFixed(1)}%`;
    return { measure: name, figure, target: `${targetShare}%`, met: share >= targetShare };
  }

  const { job = [], careers = [], search = [], ...others } = await publicPages(site);
  const uncached = await site.start();
  yield under("Production start to first page", uncached.startMs / 1000, 3, "s");
  yield rate("Job page, cache off", await measure(uncached.origin, job, crowd), 3.5);
  const lists: [string, Visit[]][] = [
    ["Careers list", careers],
    ["Search with distance and counts", search],
  ];
  for (const [name, visits] of lists) {
    const load = await measure(uncached.origin, visits, crowd);
    yield rate(`${name}, cache off`, load, 2.2);
    yield under(`${name}, p99`, load.p99, 200, "ms");
  }
  await uncached.stop();

  const cached = await site.start({ PAGE_CACHE_SECONDS: "5" });
  const popular = [job, careers, search, ...Object.values(others)].flatMap((visits) =>
    visits.slice(0, 3),
  );
  yield rate(
    `${popular.length} public pages, cache on`,
    await measure(cached.origin, popular, crowd),
    50,
  );
  await cached.stop();
}
