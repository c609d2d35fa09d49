import type {
  ExpressionSpecification,
  FilterSpecification,
  LayerSpecification,
  StyleSpecification,
} from "maplibre-gl";
import type { LayerName } from "../map-source";
import { isDark } from "./engine";

const light = {
  park: "#f1f6ea",
  wood: "#dfecd6",
  sand: "#f8eccb",
  town: "#eee8dd",
  lane: "#ddd6c8",
  road: "#dcb67a",
  water: "#a5d2d9",
  shallows: "#c9e2e6",
};
const dark = {
  park: "#152b35",
  wood: "#173636",
  sand: "#3a3b34",
  town: "#203448",
  lane: "#2b4054",
  road: "#6b6a5c",
  water: "#1d5868",
  shallows: "#174250",
};

/** Grows with the zoom, from the first size at zoom 8 to the second at zoom 15. */
function growing(far: number, near: number): ExpressionSpecification {
  return ["interpolate", ["linear"], ["zoom"], 8, far, 15, near];
}

function fill(source: LayerName, colour: string): LayerSpecification {
  return { id: source, source, type: "fill", paint: { "fill-color": colour } };
}

function line(
  source: LayerName,
  colour: string,
  width: ExpressionSpecification,
  opacity = 1,
): LayerSpecification {
  return {
    id: `${source}-line`,
    source,
    type: "line",
    layout: { "line-join": "round", "line-cap": "round" },
    paint: { "line-color": colour, "line-width": width, "line-opacity": opacity },
  };
}

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** With no `glyphs` in the style, MapLibre draws the names in the browser's own font. */
function labels(
  id: string,
  filter: FilterSpecification,
  minzoom: number,
  size: number,
): LayerSpecification {
  return {
    id,
    source: "place-labels",
    type: "symbol",
    filter,
    minzoom,
    layout: {
      "text-field": ["get", "name"],
      "text-font": ["sans-serif"],
      "text-size": growing(size, size + 4),
      // A pin often stands on the town's own point.
      "text-anchor": "top",
      "text-offset": [0, 1.3],
    },
    paint: {
      "text-color": token("quiet"),
      "text-halo-color": token("card"),
      "text-halo-width": 1.5,
    },
  };
}

/** The same sea, land and shore as the drawn map, with whatever detail the region has. */
export function builtInStyle(available: LayerName[]): StyleSpecification {
  const colours = isDark() ? dark : light;
  const isTown: ExpressionSpecification = ["in", ["get", "kind"], ["literal", ["city", "town"]]];
  const layers = [
    // Opaque, because a see-through line darkens wherever a ragged coast makes it cross itself.
    { ...line("land", colours.shallows, growing(10, 24)), id: "shallows" },
    fill("land", token("card")),
    fill("national-parks", colours.park),
    fill("woodland", colours.wood),
    fill("beaches", colours.sand),
    fill("built-up", colours.town),
    fill("lakes", colours.water),
    line("rivers", colours.water, growing(0.5, 3)),
    line("land", token("link"), growing(0.8, 1.5), 0.6),
    { ...line("minor-roads", colours.lane, growing(0.1, 2.5)), minzoom: 10 },
    line("railways", token("quiet"), growing(0.5, 1.5), 0.6),
    line("roads", colours.road, growing(0.6, 4)),
    labels("villages", ["!", isTown], 10.5, 10),
    labels("towns", isTown, 0, 12),
  ].filter((layer) => "source" in layer && available.some((name) => name === layer.source));

  return {
    version: 8,
    sources: Object.fromEntries(
      available.map((name) => [
        name,
        { type: "geojson", data: `${location.origin}/makers-map/layers/${name}` },
      ]),
    ),
    layers: [
      { id: "sea", type: "background", paint: { "background-color": token("sea") } },
      ...layers,
    ],
  };
}

export function builtInCredits(detailed: boolean): string {
  const streetMap =
    '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';
  return detailed
    ? `© <a href="https://openmaptiles.org/">OpenMapTiles</a> ${streetMap} · Contains OS and ONS data © Crown copyright and database right · <a href="/credits">Credits</a>`
    : `${streetMap}, <a href="/credits">GeoNames</a>`;
}
