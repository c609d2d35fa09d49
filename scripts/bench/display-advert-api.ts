// How the Display Advert API answers, from its published source. The tests use it too.
import { milesBetween } from "~/lib/geography";

export interface StoredVacancy {
  vacancyReference: string;
  postedDate?: string;
  addresses?: { latitude?: number; longitude?: number }[];
  course?: { larsCode?: number | null };
}

const details = `fullDescription thingsToConsider trainingDescription additionalTrainingDescription
  outcomeDescription companyBenefitsInformation employerDescription skills qualifications`.split(
  /\s+/,
);

const jsonOf = (value: object, without: string[] = []): string =>
  JSON.stringify(value, (name, field: unknown) =>
    field === null || without.includes(name) ? undefined : field,
  );

/** It looks at the first address only. */
function isInReach({ addresses }: StoredVacancy, query: URLSearchParams): boolean {
  if (!query.has("DistanceInMiles")) return true;
  const { latitude = 0, longitude = 0 } = addresses?.[0] ?? {};
  const from = { latitude: Number(query.get("Lat")), longitude: Number(query.get("Lon")) };
  return milesBetween(from, { latitude, longitude }) <= Number(query.get("DistanceInMiles"));
}

export function answerFor(
  vacancies: StoredVacancy[],
  { pathname, searchParams: query }: URL,
): { status: number; body?: string } {
  const [, reference] = /\/vacancy\/(.+)$/.exec(pathname) ?? [];
  if (reference) {
    const vacancy = vacancies.find(({ vacancyReference }) => vacancyReference === reference);
    return vacancy ? { status: 200, body: jsonOf(vacancy) } : { status: 404 };
  }
  const [page, size] = [Number(query.get("PageNumber") ?? 1), Number(query.get("PageSize") ?? 10)];
  if (!pathname.endsWith("/vacancy") || size > 100) return { status: 400 };

  const found = vacancies
    .filter((vacancy) => isInReach(vacancy, query))
    .sort((a, b) => (a.postedDate ?? "").localeCompare(b.postedDate ?? ""));
  if (query.get("Sort") === "AgeAsc") found.reverse();
  const list = {
    // Those with no course code are dropped after they have been counted.
    vacancies: found.slice((page - 1) * size, page * size).filter(({ course }) => course?.larsCode),
    total: vacancies.length,
    totalFiltered: found.length,
    totalPages: Math.ceil(found.length / size),
  };
  return { status: 200, body: jsonOf(list, query.get("IncludeDetails") === "true" ? [] : details) };
}
