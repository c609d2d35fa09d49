import { companySummaryFields, type CompanySummary } from "~/features/companies/company-summary";
import { listedCompany } from "~/features/companies/visibility.server";
import { withoutMapbox } from "~/features/companies/without-mapbox.server";
import type { Place } from "~/features/places/place";
import { positionFields, type Position } from "~/features/places/position";
import { boundsOf, isWithin } from "~/lib/geography";
import { pageOf, type Page } from "~/lib/paging";
import { db } from "~/platform/db.server";
import { cached } from "~/platform/cache/cache.server";
import { site, towns } from "~/site";
import { searchCompaniesNear } from "./companies-near.server";
import { listStoredPins, offMapbox } from "./list-pins.server";
import type { CompanyPin, MapQuery } from "./map-query";
import { drawnMarks, type Mark } from "./marks";
import { drawnBounds, viewOf, type View } from "./projection";

export type MappedCompany = CompanySummary & Position & { id: string; distance?: string };

export interface MapResults {
  query: MapQuery;
  companies: Page<MappedCompany>;
  selected: MappedCompany | null;
  searchedInstead: string | null;
  place: Place | null;
  view: View;
  marks: Mark[];
}

const pageSize = 50;
const fields = { id: true, ...companySummaryFields, ...positionFields } as const;

async function fetchInOrder(ids: string[]): Promise<MappedCompany[]> {
  const companies = await db().company.findMany({
    where: { id: { in: ids }, ...listedCompany },
    select: fields,
  });
  return withoutMapbox(companies.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)));
}

async function findSelected(slug: string): Promise<MappedCompany | null> {
  const found = await db().company.findMany({ where: { slug, ...listedCompany }, select: fields });
  return (await withoutMapbox(found))[0] ?? null;
}

/** The towns and the local pins. One far-off company must not shrink the rest to a dot. */
function wholeView(pins: CompanyPin[], selected: string): View {
  const shown = pins.filter((pin) =>
    isWithin(pin, pin.slug === selected ? drawnBounds : site.bounds),
  );
  // The selected pin needs room for its halo, and on its left for the popup and the button.
  const room = shown
    .filter(({ slug }) => slug === selected)
    .flatMap(({ latitude, longitude }) => [
      { latitude: latitude + 0.03, longitude: longitude - 0.3 },
      { latitude: latitude - 0.03, longitude: longitude + 0.03 },
    ]);
  return viewOf(boundsOf([...towns, ...shown, ...room]), 36);
}

/** One page of the Makers Map's list, with the selected company first, and the marks to draw. */
export function browseMap(query: MapQuery, now: Date): Promise<MapResults> {
  // Clustering reads every company, and most people look at the same few views.
  const isBrowsing = !query.search && !query.near && !query.open && !query.selected && !query.area;
  const draw = (): Promise<MapResults> => drawMap(query);
  return isBrowsing ? cached(JSON.stringify(["map", query]), now, draw) : draw();
}

async function drawMap(query: MapQuery): Promise<MapResults> {
  const { area } = query;
  const [matches, chosen] = await Promise.all([
    searchCompaniesNear(query),
    findSelected(query.selected),
  ]);
  const stored = await listStoredPins(matches.ids);
  const isInArea = (pin: CompanyPin): boolean => !area || isWithin(pin, area);
  const pins = (await offMapbox(stored)).filter(isInArea);
  // The area may have been chosen on Mapbox's map, where some pins are elsewhere.
  const pinned = new Set([...pins, ...stored.filter(isInArea)].map(({ id }) => id));
  const found = area ? matches.ids.filter((id) => pinned.has(id)) : matches.ids;

  const selected = chosen && found.includes(chosen.id) ? chosen : null;
  const ids = selected ? [selected.id, ...found.filter((id) => id !== selected.id)] : found;
  const shown = pageOf(ids, query.page, pageSize);
  const items = (await fetchInOrder(shown.items)).map((company) => ({
    ...company,
    distance: matches.distances.get(company.id),
  }));
  const companies = { ...shown, items };

  const shownQuery = { ...query, selected: selected?.slug ?? "", page: companies.page };
  const nearby =
    matches.distances.size > 0 && matches.place ? boundsOf([matches.place, ...pins]) : null;
  const bounds = area ?? nearby;
  const view = bounds ? viewOf(bounds, 80) : wholeView(pins, shownQuery.selected);
  return {
    query: shownQuery,
    companies,
    selected,
    searchedInstead: matches.searchedInstead,
    place: matches.place,
    view,
    marks: drawnMarks(pins, view, shownQuery),
  };
}
