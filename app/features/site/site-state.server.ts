import { z } from "zod";
import { db } from "~/platform/db.server";
import { remember } from "~/platform/remember.server";

const loaded = { version: z.string(), loadedAt: z.string() };

const siteState = z.object({
  streetMap: z.boolean().default(false),
  lastBackup: z.string().optional(),
  places: z.object({ ...loaded, settlements: z.number() }).optional(),
  timetable: z
    .object({
      ...loaded,
      origin: z.enum(["fetched", "file", "demo"]),
      firstDay: z.string(),
      lastDay: z.string(),
    })
    .optional(),
  regionFetch: z
    .object({
      at: z.string(),
      state: z.enum(["running", "done", "failed"]),
      problems: z.array(z.string()),
    })
    .optional(),
});

/** What the operator has chosen in the console, and what data has been loaded. */
export type SiteState = z.output<typeof siteState>;

export function readSite(): Promise<SiteState> {
  return remember("site", new Date(), async () => {
    const rows = await db().siteSetting.findMany();
    return siteState.parse(Object.fromEntries(rows.map(({ name, value }) => [name, value])));
  });
}

export async function saveSite<Name extends keyof SiteState>(
  name: Name,
  value: NonNullable<SiteState[Name]>,
): Promise<void> {
  await db().siteSetting.upsert({ where: { name }, create: { name, value }, update: { value } });
}
