import { hash } from "node:crypto";
import { currentState, unstatedType } from "~/features/jobs/job";
import { twinFields, twinKeys } from "~/features/jobs/twins.server";
import { openJob } from "~/features/jobs/visibility.server";
import type { Source } from "~/generated/prisma/client";
import { formatDate } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { inBatches } from "~/platform/formats/csv.server";
import { paced } from "~/platform/paced.server";
import { findPages, type KnownPage } from "./employers.server";
import type { Counts, Incoming, Outcome, PreviewRow, Reading } from "./source";

export type SourceBasics = Pick<Source, "id" | "name" | "companyId">;

export interface Change extends Incoming {
  fingerprint: string;
  /** Null for a new job. */
  jobId: string | null;
}

/** What a run would do. The preview and the run itself both come from this. */
export interface RunPlan {
  rows: PreviewRow[];
  changes: Change[];
  /** Ids of open jobs that the source still has, but which should not show. */
  toClose: string[];
  /** Ids of open jobs that it no longer has, and how many were open before. */
  vanished: string[];
  wereOpen: number;
}

const digest = (value: unknown): string => hash("sha256", JSON.stringify(value), "base64url");

function describe({ advert, employer }: Incoming, page: KnownPage | undefined): string {
  const { location, postcode, jobType, salary, deadline, applyUrl } = advert;
  const company =
    page?.name ?? (employer ? `${employer.name} (a new page)` : "An unnamed employer");
  const level = advert.level && `level ${advert.level}`;
  const closes = deadline ? `closes ${formatDate(deadline)}` : "no closing date";
  return [
    company,
    location,
    postcode,
    jobType !== unstatedType && jobType,
    level,
    salary,
    advert.hoursFrom && `${advert.hoursFrom} to ${advert.hoursTo}`,
    closes,
    applyUrl,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The marks of every open job that came from anywhere else. */
async function findOtherJobs(sourceId: string, now: Date): Promise<Set<string>> {
  const where = {
    AND: [
      openJob(now),
      { OR: [{ sourcedAs: null }, { sourcedAs: { sourceId: { not: sourceId } } }] },
    ],
  };
  const keys = new Set<string>();
  const jobs = inBatches((range) =>
    db().job.findMany({ where, select: twinFields, orderBy: { id: "asc" }, ...range }),
  );
  for await (const job of jobs) for (const key of twinKeys(job)) keys.add(key);
  return keys;
}

export async function planRun(source: SourceBasics, reading: Reading, now: Date): Promise<RunPlan> {
  const [pages, elsewhere] = [await findPages(source.id), await findOtherJobs(source.id, now)];
  const stored = await db().sourcedAdvert.findMany({
    where: { sourceId: source.id },
    include: {
      job: { select: { state: true, deadline: true, companyId: true, suspendedAt: true } },
    },
  });
  const known = new Map(stored.map((advert) => [advert.reference, advert]));
  const open = stored.filter(({ job }) => job && currentState(job, now) === "open");
  const seen = new Set<string>();
  const plan: RunPlan = { rows: [], changes: [], toClose: [], vanished: [], wereOpen: open.length };

  function judge(item: Incoming, reference: string): Omit<PreviewRow, "title"> {
    const before = known.get(reference);
    const tiedTo = before?.disowned ? before.job?.companyId : (item.companyId ?? source.companyId);
    const page = tiedTo ? pages.byId.get(tiedTo) : pages.find(item.employer);
    const as = (outcome: Outcome): Omit<PreviewRow, "title"> => ({
      outcome,
      details: describe(item, page),
    });
    const isOpen = before?.job?.state === "open";
    if (page?.deletedAt || (before && (!before.job || (!isOpen && !before.closedByRun))))
      return as("hidden");

    const names = [page?.name, item.employer?.name].filter((name) => name !== undefined);
    const isTwin = [...names, ""].some((name) =>
      twinKeys({ ...item.advert, company: { name } }).some((key) => elsewhere.has(key)),
    );
    const hasEnded =
      currentState({ state: "open", deadline: item.advert.deadline }, now) !== "open";
    if (isTwin || hasEnded) {
      if (isOpen && before.jobId) plan.toClose.push(before.jobId);
      return as(isTwin ? "duplicate" : "ended");
    }
    const fingerprint = digest([item.advert, source.name]);
    if (isOpen && before.fingerprint === fingerprint && before.job?.companyId === page?.id)
      return as(before.job?.suspendedAt ? "hidden" : "same");
    plan.changes.push({
      ...item,
      reference,
      fingerprint,
      companyId: page?.id,
      jobId: before?.jobId ?? null,
    });
    return as(before ? "changed" : "new");
  }

  for await (const item of paced(reading.items)) {
    const reference = digest(item.reference);
    const row: Omit<PreviewRow, "title"> =
      "problems" in item
        ? { outcome: "wrong", details: item.problems.join(" ") }
        : seen.has(reference)
          ? { outcome: "duplicate", details: "It repeats an earlier one." }
          : judge(item, reference);
    plan.rows.push({
      ...row,
      label: item.label,
      title: "problems" in item ? item.title : item.advert.title,
      notes: "problems" in item ? undefined : item.notes,
    });
    seen.add(reference);
  }

  for (const { title, place } of reading.elsewhere ?? [])
    plan.rows.push({ title, outcome: "elsewhere", details: place });

  const unwanted = new Set(reading.unwanted?.map(digest));
  for (const { reference, jobId } of open) {
    if (jobId && !seen.has(reference))
      plan[unwanted.has(reference) ? "toClose" : "vanished"].push(jobId);
  }
  return plan;
}

export function countOutcomes({ rows }: Pick<RunPlan, "rows">, closed = 0): Counts {
  const counts = {
    new: 0,
    changed: 0,
    same: 0,
    duplicate: 0,
    hidden: 0,
    ended: 0,
    elsewhere: 0,
    wrong: 0,
    closed,
  };
  for (const { outcome } of rows) counts[outcome]++;
  return counts;
}
