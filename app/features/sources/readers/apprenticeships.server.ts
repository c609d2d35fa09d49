import { gazetteer } from "~/features/places/gazetteer.server";
import type { Source } from "~/generated/prisma/client";
import { UserError } from "~/lib/errors";
import { centreOf, milesBetween } from "~/lib/geography";
import { looseKey, plural } from "~/lib/text/text";
import { ServiceFailure } from "~/platform/ask-service.server";
import { yielding } from "~/platform/yielding.server";
import { site } from "~/site";
import { mostAdverts, type SourceSnapshot } from "../source";
import { oneLine } from "./advert-values.server";
import { fetchVacancy, searchVacancies } from "./display-advert-api.server";
import { localAddress, toAdvert, type LocalAddress, type Vacancy } from "./vacancy.server";

interface LocalVacancy {
  vacancy: Vacancy;
  address: LocalAddress;
  hasDetails: boolean;
}

function aroundTheRegion(): Record<string, string> {
  const centre = centreOf(site.bounds);
  const reach = milesBetween(centre, { longitude: site.bounds[0], latitude: site.bounds[1] });
  return {
    Lat: centre.latitude.toFixed(4),
    Lon: centre.longitude.toFixed(4),
    DistanceInMiles: String(10 * Math.ceil(reach / 10)),
  };
}

/**
 * A search by distance looks only at a vacancy's first address, so all of England is listed too. The
 * search is still made, because it gives a hundred vacancies' details for one of our few requests.
 */
async function findLocal(): Promise<{ local: LocalVacancy[]; partial?: string }> {
  const known = await gazetteer();
  const local = new Map<string, LocalVacancy>();
  const keep =
    (hasDetails: boolean) =>
    (vacancy: Vacancy): void => {
      const address = localAddress(vacancy, known);
      if (address) local.set(vacancy.vacancyReference, { vacancy, address, hasDetails });
      if (local.size > mostAdverts)
        throw new UserError(`It has more than ${plural(mostAdverts, "job")}.`);
    };
  const partial = await searchVacancies({}, keep(false));
  await searchVacancies({ ...aroundTheRegion(), IncludeDetails: "true" }, keep(true));
  return { local: [...local.values()], partial };
}

/** One whose details cannot be had is left as it was. One that has just gone gives nothing. */
async function readInFull({
  vacancy,
  address,
  hasDetails,
}: LocalVacancy): Promise<SourceSnapshot["items"]> {
  const reference = vacancy.vacancyReference;
  try {
    const whole = hasDetails ? vacancy : await fetchVacancy(reference);
    return whole ? [toAdvert(whole, address)] : [];
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    return [{ reference, title: oneLine(vacancy.title) ?? reference, problems: [error.message] }];
  }
}

/** The API filters by two routes at most, so they are all fetched. */
export async function readApprenticeships({
  routes,
}: Pick<Source, "routes">): Promise<SourceSnapshot> {
  const { local, partial } = await findLocal();
  const items: SourceSnapshot["items"] = [];
  const unwanted: string[] = [];
  const routesSeen = new Set<string>();
  for await (const found of yielding(local)) {
    const route = oneLine(found.vacancy.course?.route);
    if (route) routesSeen.add(route);
    if (routes.length === 0 || routes.map(looseKey).includes(looseKey(route ?? "")))
      items.push(...(await readInFull(found)));
    else unwanted.push(found.vacancy.vacancyReference);
  }
  return { items, unwanted, partial, routesSeen: [...routesSeen] };
}
