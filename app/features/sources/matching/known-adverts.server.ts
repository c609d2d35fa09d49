import { currentState } from "~/features/jobs/job";
import { traitsOf, traitsOfPosted, twinFields, type Traits } from "~/features/jobs/twins.server";
import { openJob } from "~/features/jobs/visibility.server";
import { gazetteer } from "~/features/places/gazetteer.server";
import { dateToDay, day, londonDay } from "~/lib/dates";
import { db, Prisma } from "~/platform/db.server";
import { inBatches } from "~/platform/formats/csv.server";
import { yielding } from "~/platform/yielding.server";

/** What is remembered of an advert from one run to the next. */
export interface Seen extends Traits {
  /** A hash of its latest reference. */
  reference: string;
  /** The key of its employer's name and postcode. */
  employerKey: string | null;
  /** False if it is hidden, or the source's own name stands in for it. */
  namesEmployer: boolean;
  isTied: boolean;
  closes: string | null;
}

const withJob = {
  job: {
    select: { state: true, deadline: true, closedAt: true, companyId: true, suspendedAt: true },
  },
} satisfies Prisma.SourcedAdvertInclude;

export interface KnownAdvert extends Prisma.SourcedAdvertGetPayload<{ include: typeof withJob }> {
  /** Null if its job was deleted before anything was remembered. */
  traits: Seen | null;
  isOpen: boolean;
  /** Somebody here deleted or closed its job, so no run brings it back. */
  isBarred: boolean;
  /** It has not been closed for so long that the same advert would be for a new vacancy. */
  isRecent: boolean;
  /** Another source has its job too. */
  isShared: boolean;
  /** Its job shows another source's advert. */
  isFollower: boolean;
}

const recentMs = 30 * day;

async function traitsFromJobs(): Promise<Map<string, Omit<Seen, "reference">>> {
  const known = await gazetteer();
  const where = { sourcedAs: { some: { seen: { equals: Prisma.DbNull } } } };
  const select = { ...twinFields, deadline: true } as const;
  const jobs = inBatches((range) =>
    db().job.findMany({ where, select, orderBy: { id: "asc" }, ...range }),
  );
  const traits = new Map<string, Omit<Seen, "reference">>();
  for await (const job of yielding(jobs)) {
    traits.set(job.id, {
      ...traitsOf(known, job, job.company.name, job.companyId),
      employerKey: null,
      namesEmployer: false,
      isTied: false,
      closes: job.deadline && dateToDay(job.deadline),
    });
  }
  return traits;
}

/** All of one source's adverts, and the other sources' recent ones. Those with open jobs come first. */
export async function findKnownAdverts(
  sourceId: string,
  now: Date,
): Promise<Record<"own" | "others", KnownAdvert[]>> {
  const fromJobs = await traitsFromJobs();
  const since = new Date(now.getTime() - recentMs);
  const rows = inBatches((range) =>
    db().sourcedAdvert.findMany({
      where: { OR: [{ sourceId }, { listed: true }, { job: { closedAt: { gte: since } } }] },
      include: withJob,
      orderBy: [{ sourceId: "asc" }, { reference: "asc" }],
      ...range,
    }),
  );
  const adverts: KnownAdvert[] = [];
  for await (const row of yielding(rows)) {
    const { job, jobId, reference } = row;
    const fromJob = fromJobs.get(jobId ?? "");
    // A job that was moved is on a page that does not have its employer's name.
    const employer = row.disowned || row.moved ? null : (fromJob?.employer ?? null);
    const isOpen = job !== null && currentState(job, now) === "open";
    const isBarred = !job || (job.state !== "open" && !row.closedByRun);
    const endedAt = job?.closedAt ?? job?.deadline;
    adverts.push({
      ...row,
      traits: (row.seen as Seen | null) ?? (fromJob ? { ...fromJob, reference, employer } : null),
      isOpen,
      isBarred,
      isRecent: isOpen || (isBarred && row.listed) || !endedAt || endedAt >= since,
      isShared: false,
      isFollower: false,
    });
  }
  adverts.sort(
    (a, b) => Number(b.isOpen) - Number(a.isOpen) || Number(b.listed) - Number(a.listed),
  );

  const others = adverts.filter((each) => each.sourceId !== sourceId && each.isRecent);
  const today = londonDay(now);
  const live = others.filter(({ listed, traits }) => listed && (traits?.closes ?? today) >= today);
  const shared = new Set(live.map(({ jobId }) => jobId));
  const led = new Set(live.filter(({ spare }) => !spare).map(({ jobId }) => jobId));
  const marked = (advert: KnownAdvert): KnownAdvert => ({
    ...advert,
    isShared: advert.isOpen && shared.has(advert.jobId),
    isFollower: advert.isOpen && led.has(advert.jobId),
  });
  return {
    own: adverts.filter((each) => each.sourceId === sourceId).map(marked),
    others: others.map(marked),
  };
}

/** The open jobs that were posted here. */
export async function findPostedJobs(now: Date): Promise<Traits[]> {
  const known = await gazetteer();
  const where = { ...openJob(now), sourceName: null };
  const jobs = inBatches((range) =>
    db().job.findMany({ where, select: twinFields, orderBy: { id: "asc" }, ...range }),
  );
  const traits: Traits[] = [];
  for await (const job of yielding(jobs)) traits.push(traitsOfPosted(known, job));
  return traits;
}
