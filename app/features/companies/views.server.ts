import type { DailyViews } from "~/generated/prisma/client";
import { dateToDay, dayToDate, londonDay } from "~/lib/dates";
import { singleton } from "~/lib/singleton";
import { db } from "~/platform/db.server";
import { log } from "~/platform/log.server";

type Tally = Omit<DailyViews, "day"> & { day: string };

const saveAfterMs = 30_000;

const unsaved = singleton<{ tallies: Map<string, Tally>; timer?: NodeJS.Timeout }>("views", () => ({
  tallies: new Map(),
}));

function add(tally: Tally): void {
  const key = `${tally.companyId} ${tally.day}`;
  const { views = 0, presses = 0 } = unsaved.tallies.get(key) ?? {};
  unsaved.tallies.set(key, {
    ...tally,
    views: tally.views + views,
    presses: tally.presses + presses,
  });
  unsaved.timer ??= setTimeout(() => void saveViews(), saveAfterMs).unref();
}

/** Counts in memory, so that showing a page never writes to the database. */
export function countView(companyId: string, now: Date, what: "views" | "presses" = "views"): void {
  add({ companyId, day: londonDay(now), views: 0, presses: 0, [what]: 1 });
}

/** Adds this server's counts to the daily totals. If that fails, they wait for the next time. */
export async function saveViews(): Promise<void> {
  const batch = [...unsaved.tallies.values()];
  unsaved.tallies.clear();
  clearTimeout(unsaved.timer);
  unsaved.timer = undefined;
  if (batch.length === 0) return;

  try {
    // Every server takes the rows in the same order, so two that save at once cannot deadlock.
    await db().$executeRaw`
      INSERT INTO daily_views (company_id, day, views, presses)
      SELECT companies.id, tally.day, tally.views, tally.presses
      FROM json_to_recordset(${JSON.stringify(batch)}::json)
        AS tally ("companyId" text, day date, views integer, presses integer)
      JOIN companies ON companies.id = tally."companyId"
      ORDER BY 1, 2
      ON CONFLICT (company_id, day) DO UPDATE
      SET views = daily_views.views + excluded.views, presses = daily_views.presses + excluded.presses`;
  } catch (error) {
    log.warn({ err: error }, "could not save page views");
    batch.forEach(add);
  }
}

/** The saved totals, from the given day on. Days with no views are left out. */
export async function viewsByDay(companyId: string, fromDay: string): Promise<Map<string, number>> {
  const totals = await db().dailyViews.findMany({
    where: { companyId, day: { gte: dayToDate(fromDay) } },
    select: { day: true, views: true },
  });
  return new Map(totals.map(({ day, views }) => [dateToDay(day), views]));
}
