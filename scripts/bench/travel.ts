import { join } from "node:path";
import { withQuery } from "~/lib/href";
import { measure, type Visit } from "./load";
import { megabytesOf } from "./processes";
import { under, type Result } from "./result";
import type { Site } from "./site";
import { stopAt, writeTimetable } from "./timetable";

const alone = { connections: 1, seconds: 5, warmUpSeconds: 5 };

function visits(visit: (from: string, index: number) => Visit): Visit[] {
  return Array.from({ length: 200 }, (_, index) =>
    visit(stopAt(900 + ((index * 37) % 1200)), index),
  );
}

const journeys = visits((from, index) => ({
  path: withQuery("/api/v1/journeys", {
    from,
    to: stopAt((index * 211) % 3000),
    [index % 2 ? "arriveBy" : "leaveAfter"]: "2030-01-15T12:00",
  }),
  expected: '"legs"',
}));
const plain = visits((near) => ({
  path: withQuery("/careers", { near, miles: 20 }),
  expected: " away",
}));
const byBus = visits((near) => ({
  path: withQuery("/careers", { near, by: "bus", minutes: 45 }),
  expected: "You can get from",
}));

export async function* travel(site: Site): AsyncGenerator<Result> {
  const without = await site.start({ WEB_CONCURRENCY: "1" });
  await measure(without.origin, plain, alone);
  const before = megabytesOf(without.pid);
  await without.stop();

  for (const scale of [1, 10]) {
    const path = join(site.folder, "timetable.zip");
    await writeTimetable(path, scale);
    await site.makers(["import", "timetable", path]);
    const server = await site.start({ WEB_CONCURRENCY: "1" });
    const median = async (some: Visit[]): Promise<number> =>
      (await measure(server.origin, some, alone)).p50;
    const name = `${(300_000 * scale).toLocaleString("en-GB")} stop times`;
    yield under(`${name}: a journey, median`, await median(journeys), 20 * scale, "ms");
    yield under(
      `${name}: the bus filter adds, median`,
      (await median(byBus)) - (await median(plain)),
      50 * scale,
      "ms",
    );
    yield under(`${name}: memory added`, megabytesOf(server.pid) - before, 60 * scale, "MB");
    await server.stop();
  }
}
