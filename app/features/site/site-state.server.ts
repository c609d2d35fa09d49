import { z } from "zod";
import type { AddedSector } from "~/lib/added-sector";
import { db, type Prisma } from "~/platform/db.server";
import { cached } from "~/platform/cache/cache.server";
import type { SiteWords } from "./words";

const loaded = { version: z.string(), loadedAt: z.string() };

export interface Partner {
  id: string;
  name: string;
  website: string | null;
  logo: { id: string; width: number | null; height: number | null };
}

const siteState = z.object({
  streetMap: z.boolean().default(false),
  lastBackup: z.string().optional(),
  /** Only those that differ from the standard ones. */
  words: z.custom<Partial<SiteWords>>().default({}),
  sectors: z.custom<AddedSector[]>().default([]),
  partners: z.custom<Partner[]>().default([]),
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
  return cached("site", new Date(), async () => {
    const rows = await db().$queryRaw<{ name: string; value: unknown }[]>`
      SELECT name, value FROM site_settings
      UNION ALL SELECT 'partners', coalesce(jsonb_agg(jsonb_build_object(
        'id', partners.id, 'name', partners.name, 'website', website,
        'logo', jsonb_build_object('id', files.id, 'width', width, 'height', height)
      ) ORDER BY partners.created_at, partners.id), '[]')
      FROM partners JOIN files ON files.id = logo_id`;
    return siteState.parse(Object.fromEntries(rows.map(({ name, value }) => [name, value])));
  });
}

export async function saveSite<Name extends Exclude<keyof SiteState, "partners">>(
  name: Name,
  state: NonNullable<SiteState[Name]>,
): Promise<void> {
  const value = state as Prisma.InputJsonValue;
  await db().siteSetting.upsert({ where: { name }, create: { name, value }, update: { value } });
}
