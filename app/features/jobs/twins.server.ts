import { hash } from "node:crypto";
import { nameKey } from "~/features/companies/name-key";
import { gazetteer, placeKey, type Gazetteer } from "~/features/places/gazetteer.server";
import { matchPlace } from "~/features/places/match-place.server";
import { meansWholeRegion } from "~/features/places/place";
import { href } from "~/lib/href";
import { parsePostcode } from "~/lib/text/postcode";
import { looseKey } from "~/lib/text/text";
import { db, type Prisma } from "~/platform/db.server";
import { absoluteUrl } from "~/platform/settings.server";
import { site } from "~/site";
import type { ImportedAdvert } from "./imported-jobs.server";
import { unstatedType, workExperience } from "./job";
import { namesNoPlace } from "./page/job-address";
import { payColumns } from "./salary";
import { openJob } from "./visibility.server";

/** What tells one job from another, in a form that can be compared. Null is "not stated". */
export interface Traits {
  title: string;
  links: string[];
  employer: string | null;
  companyId: string | null;
  /** Each place that its location names, the most exact first. */
  places: string[];
  postcode: string | null;
  type: string | null;
  level: number | null;
  shift: "day" | "night" | null;
  hoursFrom: string | null;
  hoursTo: string | null;
  hoursPerWeek: number | null;
  course: string | null;
  pay: string | null;
  /** A hash of its description. */
  words: string | null;
}

export const twinFields = {
  id: true,
  companyId: true,
  title: true,
  location: true,
  postcode: true,
  applyUrl: true,
  jobType: true,
  level: true,
  hoursFrom: true,
  hoursTo: true,
  hoursPerWeek: true,
  course: true,
  salary: true,
  description: true,
  company: { select: { name: true, town: true, postcode: true } },
} satisfies Prisma.JobSelect;

export type TwinnableJob = Prisma.JobGetPayload<{ select: typeof twinFields }>;

/** As `looseKey`, but C, C++ and C# stay different. */
export function wordsKey(text: string): string {
  return looseKey(
    text.replace(/(?<=\b\p{L})(\+\+?|#)/gu, (mark) => (mark === "#" ? "sharp" : "plus")),
  );
}

/** Without what says only how somebody came by the link. */
function linkKey(link: string): string {
  if (!URL.canParse(link)) return link;
  const { host, pathname, searchParams, hash } = new URL(link);
  const query = [...searchParams].filter(([name]) => !/^(source|utm_\w+)$/i.test(name));
  return `${host.replace(/^www\./, "")}${pathname.replace(/\/$/, "")}?${new URLSearchParams(query)}${hash}`;
}

export const pageLink = (jobId: string): string => linkKey(absoluteUrl(href("/job/:id", jobId)));

/** A link with a number in it leads to one job. Any other may be a careers page that many share. */
export const leadsToOneJob = (link: string): boolean => /[/?].*\d/.test(link);

const wideAreas = new RegExp(
  `^((north(ern)? |n )?${placeKey(site.county)}|england|united kingdom)$`,
);

function placesIn(known: Gazetteer, location: string): string[] {
  const parts = location
    .split(",")
    .filter((part) => !namesNoPlace(part) && !parsePostcode(part))
    .filter((part) => !meansWholeRegion(part) && !wideAreas.test(placeKey(part)));
  const named = parts.flatMap((part) => matchPlace(known, part)?.name ?? []);
  return (named.length > 0 ? named : parts).map(looseKey);
}

function shiftIn(description: string): Traits["shift"] {
  const [day, night] = [/\bday[- ]?shifts?\b|^days\b/i, /\bnight[- ]?shifts?\b|^nights\b/i].map(
    (words) => words.test(description),
  );
  return day === night ? null : day ? "day" : "night";
}

export function traitsOf(
  known: Gazetteer,
  advert: ImportedAdvert | TwinnableJob,
  employer: string | undefined,
  companyId: string | undefined,
): Traits {
  const [words, pay] = [wordsKey(advert.description), payColumns(advert.salary)];
  return {
    title: wordsKey(advert.title),
    links: advert.applyUrl ? [linkKey(advert.applyUrl)] : [],
    employer: employer ? nameKey(employer) : null,
    companyId: companyId ?? null,
    places: placesIn(known, advert.location),
    postcode: advert.postcode,
    type: advert.jobType === unstatedType ? null : advert.jobType,
    level: advert.level ?? null,
    shift: shiftIn(advert.description),
    hoursFrom: advert.hoursFrom ?? null,
    hoursTo: advert.hoursTo ?? null,
    hoursPerWeek: advert.hoursPerWeek ?? null,
    course: looseKey(advert.course ?? "") || null,
    pay: pay.salaryMin ? Object.values(pay).join() : looseKey(advert.salary ?? "") || null,
    words: words ? hash("sha256", words, "base64url") : null,
  };
}

/** For a job that was posted here. In its company's town, it may be known by its company's postcode. */
export function traitsOfPosted(known: Gazetteer, job: TwinnableJob): Traits {
  const { name, town, postcode } = job.company;
  const traits = traitsOf(known, job, name, job.companyId);
  traits.links.push(pageLink(job.id));
  if (postcode && !job.postcode && job.location.toLowerCase() === town?.toLowerCase())
    traits.places.push(postcode);
  return traits;
}

const agree = (a: Traits, b: Traits, name: keyof Traits): boolean =>
  a[name] !== null && a[name] === b[name];
const differ = (a: Traits, b: Traits, name: keyof Traits): boolean =>
  a[name] !== null && b[name] !== null && a[name] !== b[name];

export const sharedLink = (a: Traits, b: Traits): string | undefined =>
  a.links.find((link) => b.links.includes(link));

export const haveOneEmployer = (a: Traits, b: Traits): boolean =>
  agree(a, b, "employer") || agree(a, b, "companyId");

export const haveTwoEmployers = (a: Traits, b: Traits): boolean =>
  differ(a, b, "employer") && !agree(a, b, "companyId");

function areInOnePlace(a: Traits, b: Traits): boolean {
  const isIn = (one: Traits, { places }: Traits): boolean =>
    places.some((place) => place === one.places[0] || place === one.postcode);
  return !differ(a, b, "postcode") && (agree(a, b, "postcode") || isIn(a, b) || isIn(b, a));
}

export function areInTwoPlaces(a: Traits, b: Traits): boolean {
  const bothNamed = a.places.length > 0 && b.places.length > 0;
  return differ(a, b, "postcode") || (bothNamed && !areInOnePlace(a, b));
}

/** Whether they cannot be for the same work, whoever wrote them. A contract can also be full-time. */
export function areDifferentWork(a: Traits, b: Traits): boolean {
  const types = differ(a, b, "type") ? [a.type, b.type] : [];
  return (
    (["level", "shift", "hoursFrom"] as const).some((name) => differ(a, b, name)) ||
    (types.includes("Full-time") && types.includes("Part-time")) ||
    types.includes(workExperience) ||
    (types.includes("Apprenticeship") && !a.title.includes("apprentice"))
  );
}

/** Whether two adverts by different writers, who word things differently, are for one job. */
export function areTwins(a: Traits, b: Traits): boolean {
  if (a.title !== b.title || areDifferentWork(a, b)) return false;
  const link = sharedLink(a, b);
  if (link && (leadsToOneJob(link) || !areInTwoPlaces(a, b))) return true;
  return haveOneEmployer(a, b) && areInOnePlace(a, b);
}

// prettier-ignore
const details = ["type", "level", "hoursFrom", "hoursTo", "hoursPerWeek", "course", "pay", "words"] as const;

/** Whether two adverts by one writer say the same. With one link, either may leave things out. */
export function sayTheSame(a: Traits, b: Traits): boolean {
  if (haveTwoEmployers(a, b) || areInTwoPlaces(a, b)) return false;
  if (sharedLink(a, b)) return !details.some((name) => differ(a, b, name));
  const areNowhere = [a, b].every(({ places, postcode }) => places.length === 0 && !postcode);
  return (
    details.every((name) => a[name] === b[name]) &&
    // Two employers that are not named could be anybody, unless they wrote the same words.
    (haveOneEmployer(a, b) || agree(a, b, "words")) &&
    (areNowhere || areInOnePlace(a, b))
  );
}

/** The employer's own advert takes the place of an imported one. */
export async function closeImportedTwins(id: string, now: Date): Promise<void> {
  const job = await db().job.findFirst({ where: { id, ...openJob(now) }, select: twinFields });
  if (!job) return;
  const alike = await db().job.findMany({
    where: {
      state: "open",
      sourceName: { not: null },
      title: { equals: job.title, mode: "insensitive" },
    },
    select: twinFields,
  });
  const known = await gazetteer();
  const own = traitsOfPosted(known, job);
  const twins = alike.filter((other) => areTwins(own, traitsOfPosted(known, other)));
  await closeImportedJobs(
    twins.map((twin) => twin.id),
    now,
  );
}

export async function closeImportedJobs(ids: string[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  await db().job.updateMany({
    where: { id: { in: ids }, state: "open" },
    data: { state: "closed", closedAt: now },
  });
}
