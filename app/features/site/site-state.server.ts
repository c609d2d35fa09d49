import { z } from "zod";
import type { AddedSector } from "~/lib/added-sector";
import { db, type Prisma } from "~/platform/db.server";
import { remember } from "~/platform/remember.server";
import type { SiteWords } from "./words";

const loaded = { version: z.string(), loadedAt: z.string() };

const siteState = z.object({
  streetMap: z.boolean().default(false),
  lastBackup: z.string().optional(),
  /** Only those that differ from the standard ones. */
  words: z.custom<Partial<SiteWords>>().default({}),
  sectors: z.custom<AddedSector[]>().default([]),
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
  state: NonNullable<SiteState[Name]>,
): Promise<void> {
  const value = state as Prisma.InputJsonValue;
  await db().siteSetting.upsert({ where: { name }, create: { name, value }, update: { value } });
}
