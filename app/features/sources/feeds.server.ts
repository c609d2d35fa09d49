import { randomBytes } from "node:crypto";
import { recordActivity } from "~/features/activity/record-activity.server";
import { publicCompany } from "~/features/companies/visibility.server";
import { openJob } from "~/features/jobs/visibility.server";
import type { Source } from "~/generated/prisma/client";
import { found, Refusal } from "~/lib/errors";
import { db, lockByName, transaction } from "~/platform/db.server";
import { applyRun, closeAdverts, runTimeout, type RunResult } from "./apply-run.server";
import type { SourceBasics } from "./plan-run.server";
import { readFeed } from "./readers/feed.server";
import type { Reading } from "./source";
import { listFetchedSources } from "./sync.server";

export interface FeedInput {
  name: string;
  url: string;
  /** The address or the name of a company's page. */
  company: string | null;
}

/** The one company that an admin means by its page's address, or by its name. */
export async function findCompanyToTie(typed: string): Promise<string | null> {
  const slug = /\/company\/([^/?#]+)/.exec(typed)?.[1] ?? typed;
  const matches = await db().company.findMany({
    where: {
      ...publicCompany,
      OR: [{ slugs: { some: { slug } } }, { name: { equals: typed, mode: "insensitive" } }],
    },
    select: { id: true },
    take: 2,
  });
  return matches.length === 1 ? found(matches[0]).id : null;
}

export const cannotTie = "No one company here has that name. Paste the address of its page.";

/** Fetches a feed that has not been saved. Keep it out of a transaction. */
export async function tryFeed({
  name,
  url,
  company,
}: FeedInput): Promise<{ source: SourceBasics & { url: string }; reading: Reading }> {
  const companyId = company && (await findCompanyToTie(company));
  if (company && !companyId) throw new Refusal(cannotTie, { field: "company" });
  const before = await db().source.findUnique({ where: { url } });
  const reading = await readFeed({ url, name }).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(error.message, { field: "url" }) : error;
  });
  return {
    source: { id: before?.id ?? randomBytes(12).toString("hex"), name, url, companyId },
    reading,
  };
}

/** Adding an address again changes its name or its company. */
export function saveFeed(
  adminId: string,
  { source, reading }: Awaited<ReturnType<typeof tryFeed>>,
  now: Date,
): Promise<RunResult> {
  return transaction(async () => {
    await lockByName("sources");
    const { id: _, ...details } = source;
    const saved = await db().source.upsert({
      where: { url: source.url },
      create: { ...source, kind: "feed" },
      update: { ...details, removedAt: null },
    });
    await recordActivity(adminId, "source.added", saved.id);
    return applyRun(adminId, saved, reading, "if-plausible", now);
  }, runTimeout);
}

/** Its jobs close, since nothing would ever close them. */
export function removeFeed(adminId: string, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    await lockByName("sources");
    const { count } = await db().source.updateMany({
      where: { id, kind: "feed", removedAt: null },
      data: { removedAt: now },
    });
    if (count === 0) return;
    const open = await db().job.findMany({
      where: { state: "open", sourcedAs: { sourceId: id } },
      select: { id: true },
    });
    await closeAdverts(
      open.map((job) => job.id),
      now,
    );
    await recordActivity(adminId, "source.removed", id);
  });
}

export async function chooseRoutes(adminId: string, routes: string[]): Promise<void> {
  await db().source.updateMany({ where: { kind: "apprenticeships" }, data: { routes } });
  await recordActivity(adminId, "source.changed", "apprenticeships");
}

export type SourceRow = Pick<
  Source,
  | "id"
  | "kind"
  | "name"
  | "lastRunAt"
  | "summary"
  | "problem"
  | "heldOpen"
  | "routes"
  | "routesSeen"
> & {
  host: string | null;
  open: number;
};

export async function listSources(now: Date): Promise<SourceRow[]> {
  const counts = await db().sourcedAdvert.groupBy({
    by: ["sourceId"],
    where: { job: openJob(now) },
    _count: true,
  });
  return (await listFetchedSources()).map(({ url, ...source }) => ({
    ...source,
    host: url && new URL(url).host,
    open: counts.find(({ sourceId }) => sourceId === source.id)?._count ?? 0,
  }));
}
