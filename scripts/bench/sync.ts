import { serveAdverts } from "./adverts";
import { type Result, timed, under } from "./result";
import type { Site } from "./site";

const adverts = 1000;

export async function* sync(site: Site): AsyncGenerator<Result> {
  const settings = await serveAdverts(adverts);
  for (const state of ["new", "unchanged"]) {
    const seconds = (await timed(() => site.makers(["sync"], settings))) / 1000;
    const jobs = await site.column("SELECT id FROM jobs WHERE source_name IS NOT NULL");
    if (jobs.length !== adverts) throw new Error(`The sync left ${jobs.length} jobs`);
    yield under(`Sync of 1,000 adverts, ${state}`, seconds, 30, "s");
  }
}
