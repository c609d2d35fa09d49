// The Department for Education's Display Advert API, version 2.

import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { levels } from "~/features/jobs/apprenticeship";
import type { ImportedAdvert } from "~/features/jobs/imported-jobs.server";
import { gazetteer, isLocal, nearestTown, placeKey } from "~/features/places/gazetteer.server";
import { matchPlace } from "~/features/places/match-place.server";
import { meansWholeRegion } from "~/features/places/place";
import { minute } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { centreOf, milesBetween } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/text/postcode";
import { looseKey, plural } from "~/lib/text/text";
import { parseWebAddress } from "~/lib/text/web-address";
import { askService, bytesOf } from "~/platform/ask-service.server";
import { paced } from "~/platform/paced.server";
import { settings } from "~/platform/settings.server";
import { site } from "~/site";
import {
  mostAdverts,
  mostFeedBytes,
  type Incoming,
  type Reading,
  type Unreadable,
} from "../source";
import {
  employerOf,
  fitDescription,
  oneLine,
  parseDate,
  parseMoment,
  plainText,
} from "./advert-values.server";

const text = z.string().nullish();
const number = z.number().nullish();

/** The employer's contact is personal data, and is left out by not being named here. */
const vacancySchema = z.object({
  title: z.string().trim().min(1),
  description: text,
  fullDescription: text,
  trainingDescription: text,
  skills: z.array(z.string()).nullish(),
  qualifications: z
    .array(z.object({ qualificationType: text, subject: text, grade: text, weighting: text }))
    .nullish()
    .catch(null),
  postedDate: text,
  closingDate: text,
  startDate: text,
  hoursPerWeek: number,
  expectedDuration: text,
  wage: z
    .object({
      wageAmount: number,
      wageUnit: text,
      wageAdditionalInformation: text,
      workingWeekDescription: text,
    })
    .nullish(),
  addresses: z
    .array(
      z.object({
        addressLine1: text,
        addressLine2: text,
        addressLine3: text,
        addressLine4: text,
        postcode: text,
        latitude: number,
        longitude: number,
      }),
    )
    .nullish(),
  employerName: text,
  employerWebsiteUrl: text,
  course: z.object({ title: text, level: number, route: text }).nullish(),
  providerName: text,
  vacancyUrl: text,
  applicationUrl: text,
});

type Vacancy = z.output<typeof vacancySchema>;

const pageSchema = z.object({
  vacancies: z.array(z.looseObject({ vacancyReference: z.union([z.string(), z.number()]) })),
  totalFiltered: z.number(),
  totalPages: z.number(),
});

async function fetchPage(page: number): Promise<z.output<typeof pageSchema>> {
  const { apprenticeshipsApiUrl, apprenticeshipsApiKey = "" } = settings();
  const centre = centreOf(site.bounds);
  const reach = milesBetween(centre, { longitude: site.bounds[0], latitude: site.bounds[1] });
  const url = `${apprenticeshipsApiUrl}/vacancy?${new URLSearchParams({
    PageNumber: String(page),
    PageSize: "100",
    IncludeDetails: "true",
    Lat: centre.latitude.toFixed(4),
    Lon: centre.longitude.toFixed(4),
    DistanceInMiles: String(10 * Math.ceil(reach / 10)),
    ExcludeRecruitingNationally: "true",
    Sort: "AgeAsc",
  })}`;
  const headers = { "Ocp-Apim-Subscription-Key": apprenticeshipsApiKey, "X-Version": "2" };
  // A redirect would carry the key somewhere else.
  const answer = await askService(url, () =>
    fetch(url, { headers, redirect: "error", signal: AbortSignal.timeout(minute) }),
  );
  const body = await json(Readable.from(bytesOf(answer, mostFeedBytes))).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
  });
  const parsed = pageSchema.safeParse(body);
  if (!parsed.success) throw new Refusal(`Page ${page} of its answer is not a list of vacancies.`);
  return parsed.data;
}

const periods: Partial<Record<string, string>> = {
  annually: "year",
  monthly: "month",
  weekly: "week",
  hourly: "hour",
};

function payOf({ wage }: Vacancy): string | null {
  const period = periods[wage?.wageUnit?.toLowerCase() ?? ""];
  const sum = wage?.wageAmount?.toLocaleString("en-GB", {
    style: "currency",
    currency: "GBP",
    trailingZeroDisplay: "stripIfInteger",
  });
  return wage?.wageAmount && period
    ? `${sum} per ${period}`
    : oneLine(plainText(wage?.wageAdditionalInformation ?? ""));
}

function descriptionOf(vacancy: Vacancy, isHidden: boolean): string {
  const grades = vacancy.qualifications?.map(
    ({ qualificationType, subject, grade, weighting }) =>
      `- ${[qualificationType, subject, grade && `grade ${grade}`, weighting?.toLowerCase()].filter(Boolean).join(", ")}`,
  );
  const parts = [
    [null, vacancy.description],
    ["The employer:", isHidden ? vacancy.employerName : null],
    [null, vacancy.fullDescription === vacancy.description ? null : vacancy.fullDescription],
    ["Training:", vacancy.trainingDescription],
    ["Working week:", vacancy.wage?.workingWeekDescription],
    ["Qualifications:", grades?.join("\n")],
  ];
  return fitDescription(
    parts
      .flatMap(([title, html]) => (html ? [title, plainText(html)].filter(Boolean).join("\n") : []))
      .join("\n\n"),
  );
}

/** The first of its addresses that is in the region. */
async function localAddress({
  addresses,
}: Vacancy): Promise<Pick<ImportedAdvert, "location" | "postcode" | "point"> | null> {
  const known = await gazetteer();
  for (const { postcode: code, latitude, longitude, ...lines } of addresses ?? []) {
    const parts = Object.values(lines)
      .flatMap((line) => oneLine(line) ?? [])
      .filter((line) => !meansWholeRegion(line));
    const postcode = parsePostcode(code ?? "") ?? null;
    const given = latitude && longitude ? { latitude, longitude } : undefined;
    const near =
      given ??
      known.districts.get(parseOutcode(code ?? "") ?? "") ??
      matchPlace(known, parts.at(-1) ?? "");
    if (!near || !isLocal(near)) continue;
    const town = parts
      .toReversed()
      .map((part) => known.places.get(placeKey(part))?.find(isLocal))
      .find(Boolean);
    // Without a full postcode, the point is only its district's.
    return {
      location: town?.name ?? parts.slice(1).at(-1) ?? nearestTown(near).name,
      postcode,
      point: postcode ? given : undefined,
    };
  }
  return null;
}

async function toIncoming(
  reference: string,
  vacancy: Vacancy,
): Promise<Incoming | Unreadable | null> {
  const { course, hoursPerWeek } = vacancy;
  const address = await localAddress(vacancy);
  if (!address) return null;
  const title = oneLine(vacancy.title) ?? "";
  const applyUrl =
    parseWebAddress(vacancy.vacancyUrl ?? "") ?? parseWebAddress(vacancy.applicationUrl ?? "");
  if (!applyUrl) return { reference, title, problems: ["It has no link."] };
  const website = parseWebAddress(vacancy.employerWebsiteUrl ?? "");
  const employer = employerOf(vacancy.employerName, {
    town: address.location,
    postcode: address.postcode,
    website,
  });
  const advert: ImportedAdvert = {
    ...address,
    title,
    applyUrl,
    jobType: "Apprenticeship",
    description: descriptionOf(vacancy, !employer),
    salary: payOf(vacancy),
    deadline: parseDate(vacancy.closingDate),
    requiredSkills: vacancy.skills?.slice(0, 30).flatMap((skill) => oneLine(skill, 60) ?? []),
    hoursPerWeek: hoursPerWeek && hoursPerWeek > 0 ? hoursPerWeek : null,
    level: levels.find((level) => level === course?.level),
    course: oneLine(course?.title?.replace(/\s*\(level \d\)$/i, ""), 160),
    college: oneLine(vacancy.providerName, 160),
    length: oneLine(vacancy.expectedDuration, 40),
    startDate: parseDate(vacancy.startDate),
  };
  return { reference, advert, employer, postedAt: parseMoment(vacancy.postedDate) };
}

/** The API filters by two routes at most, so they are all fetched. */
export async function readApprenticeships({ routes }: { routes: string[] }): Promise<Reading> {
  const [items, unwanted, references, routesSeen] = [
    [] as Reading["items"],
    [] as string[],
    new Set<string>(),
    new Set<string>(),
  ];
  let total = 0;
  for (let page = 1, pages = 1; page <= pages; page++) {
    const { vacancies, totalFiltered, totalPages } = await fetchPage(page);
    [total, pages] = [Math.max(total, totalFiltered), vacancies.length > 0 ? totalPages : 0];
    if (total > mostAdverts || pages > mostAdverts)
      throw new Refusal(`It has more than ${plural(mostAdverts, "job")}.`);
    for await (const raw of paced(vacancies)) {
      const reference = String(raw.vacancyReference);
      if (references.has(reference)) continue;
      references.add(reference);
      const vacancy = vacancySchema.safeParse(raw).data;
      const route = oneLine(vacancy?.course?.route);
      if (route) routesSeen.add(route);
      const item = vacancy
        ? await toIncoming(reference, vacancy)
        : { reference, title: reference, problems: ["It is not in the documented form."] };
      if (
        item &&
        (!vacancy || routes.length === 0 || routes.map(looseKey).includes(looseKey(route ?? "")))
      )
        items.push(item);
      else unwanted.push(reference);
    }
  }
  const partial =
    references.size < total
      ? `It gave only ${references.size} of its ${total} vacancies.`
      : undefined;
  return { items, unwanted, partial, routesSeen: [...routesSeen] };
}
