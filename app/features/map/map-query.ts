import { ageBands, type AgeBand } from "~/features/accounts/account";
import { enquiryKinds, type EnquiryKind } from "~/features/companies/open-to";
import { parseMiles, usualMiles } from "~/features/places/place";
import type { Bounds, Point } from "~/lib/geography";
import { withQuery, withSuffix, type Href } from "~/lib/href";
import { parsePage } from "~/lib/paging";

export interface CompanyPin extends Point {
  slug: string;
  name: string;
}

/** Everything about the Makers Map that lives in its URL. */
export interface MapQuery {
  search: string;
  sector: string;
  /** What the companies must be open to. */
  open: EnquiryKind | null;
  /** With `open`, who must be able to ask. An adult can ask anybody. */
  age: AgeBand | null;
  /** A postcode or town, as typed. */
  near: string;
  miles: number;
  /** A company's slug. */
  selected: string;
  /** Set by choosing a cluster: the drawn map zooms to it, and the list keeps to it. */
  area: Bounds | null;
  expanded: boolean;
  page: number;
}

function parseArea(text: string): Bounds | null {
  const [west = NaN, south = NaN, east = NaN, north = NaN] = text.split(",").map(parseFloat);
  const isSound = west <= east && south <= north && west >= -180 && east <= 180;
  return isSound && south > -85 && north < 85 ? [west, south, east, north] : null;
}

/** Rounds outwards, so the pins on the edge stay inside. */
function writeArea([west, south, east, north]: Bounds): string {
  const slack = 0.00001;
  return [west - slack, south - slack, east + slack, north + slack]
    .map((degrees) => degrees.toFixed(5))
    .join();
}

export function parseMapQuery(parameters: URLSearchParams): MapQuery {
  const text = (name: string): string => parameters.get(name)?.trim().slice(0, 200) ?? "";
  return {
    search: text("search"),
    sector: text("sector"),
    open: enquiryKinds.find((kind) => kind === text("open")) ?? null,
    age: ageBands.find((band) => band === text("age")) ?? null,
    near: text("near"),
    miles: parseMiles(text("miles")) ?? usualMiles,
    selected: text("selected"),
    area: parseArea(text("area")),
    expanded: text("expanded") === "1",
    page: parsePage(text("page")),
  };
}

/** Keeps to the companies that a young person can ask, unless the address gives another age. */
export function suitedTo(query: MapQuery, ageBand: AgeBand | null | undefined): MapQuery {
  const own = query.open && ageBand !== "adult" ? ageBand : null;
  return { ...query, age: query.age ?? own ?? null };
}

export function mapPath({
  search,
  sector,
  open,
  age,
  near,
  miles,
  selected,
  area,
  expanded,
  page,
}: Partial<MapQuery>): Href {
  return withQuery("/makers-map", {
    search,
    sector,
    open,
    age,
    near,
    miles: near && miles !== usualMiles ? miles : null,
    area: area?.join(),
    selected,
    expanded: expanded ? 1 : null,
    page: page === 1 ? null : page,
  });
}

/** Selects a company, which goes to the front of the first page, or deselects it. */
export function togglePath(query: Partial<MapQuery>, slug: string): Href {
  return withSuffix(
    mapPath({ ...query, selected: query.selected === slug ? "" : slug, page: 1 }),
    "#map",
  );
}

export function areaPath(
  query: Partial<MapQuery>,
  area: Bounds,
  anchor: "map" | "companies",
): Href {
  const path = mapPath({ ...query, selected: "", page: 1 });
  return withSuffix(withQuery(path, { area: writeArea(area) }), `#${anchor}`);
}
