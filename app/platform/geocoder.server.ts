import { z } from "zod";
import { britishIsles, centreOf, isWithin, type Point } from "~/lib/geography";
import { parsePostcode } from "~/lib/text/postcode";
import { site } from "~/site";
import { settings } from "./settings.server";

export interface GeocoderQuery {
  kind: "postcode" | "address";
  text: string;
}

/** Gives null when the service does not know the place, and throws when it is worth asking again. */
export type Geocoder = (query: GeocoderQuery) => Promise<Point | null>;

const defaultTimeoutMs = 8000;

/** A 404 is an answer. Errors name only the host, because the address may hold a token. */
async function ask(url: URL, timeoutMs: number, ifForbidden = ""): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs), redirect: "error" });
  if (response.ok || response.status === 404) return response;
  await response.body?.cancel();
  const advice = response.status === 403 ? ifForbidden : "";
  throw new Error(`The geocoder at ${url.host} answered ${response.status}. ${advice}`.trim());
}

function plausible(latitude?: number | null, longitude?: number | null): Point | null {
  if (typeof latitude !== "number" || typeof longitude !== "number") return null;
  return isWithin({ latitude, longitude }, britishIsles) ? { latitude, longitude } : null;
}

const coordinates = z.object({ latitude: z.number().nullable(), longitude: z.number().nullable() });
const postcodeAnswer = z.object({ result: coordinates.nullable() });
const terminatedAnswer = z.object({ terminated: coordinates });

/** Any service that speaks postcodes.io's protocol. */
export function postcodeApi(baseUrl: string, timeoutMs = defaultTimeoutMs): Geocoder {
  return async ({ text }) => {
    const url = new URL(baseUrl);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/postcodes/${encodeURIComponent(text)}`;
    const response = await ask(url, timeoutMs);
    // A postcode that is no longer in use is not found, but comes with where it was.
    const result = response.ok
      ? postcodeAnswer.parse(await response.json()).result
      : terminatedAnswer.safeParse(await response.json().catch(() => null)).data?.terminated;
    return plausible(result?.latitude, result?.longitude);
  };
}

const mapboxAnswer = z.object({
  features: z.array(
    z.object({
      geometry: z.object({ coordinates: z.array(z.number()) }),
      properties: z.object({
        name: z.string().default(""),
        match_code: z.object({ confidence: z.string() }).optional(),
      }),
    }),
  ),
});

/**
 * Mapbox refuses semicolons, and more than 256 characters or 20 words. Punctuation divides words
 * too. The end is kept, because the town and postcode are there.
 */
function fitForMapbox(text: string): string {
  const start = [...text.matchAll(/[\p{L}\p{N}]+/gu)].at(-20)?.index;
  return text.slice(start).slice(-256).replaceAll(";", ",");
}

export function mapbox(
  token: string,
  origin = "https://api.mapbox.com",
  timeoutMs = defaultTimeoutMs,
): Geocoder {
  return async ({ kind, text }) => {
    const centre = centreOf(site.bounds);
    const url = new URL("/search/geocode/v6/forward", origin);
    url.search = new URLSearchParams({
      q: fitForMapbox(text),
      types: kind,
      country: "gb",
      proximity: `${centre.longitude},${centre.latitude}`,
      autocomplete: "false",
      limit: "1",
      // Mapbox's terms allow an answer to be stored only with this.
      permanent: "true",
      access_token: token,
    }).toString();
    const advice = "Set MAPBOX_GEOCODING_TOKEN to a token that is not restricted by URL.";
    const response = await ask(url, timeoutMs, advice);
    const [feature] = mapboxAnswer.parse(await response.json()).features;
    if (!feature) return null;
    // Mapbox offers its nearest guess, which would be a false pin.
    const { name, match_code: match } = feature.properties;
    const guessed =
      kind === "postcode" ? parsePostcode(name) !== text : match?.confidence === "low";
    const [longitude, latitude] = feature.geometry.coordinates;
    return guessed ? null : plausible(latitude, longitude);
  };
}

/** The configured services that can answer this kind of query, in the order to ask them. */
export function geocodersFor({ kind }: GeocoderQuery): { ask: Geocoder; isMapbox: boolean }[] {
  const { postcodeApiUrl: url, mapboxGeocodingToken: token } = settings();
  return [
    ...(url && kind === "postcode" ? [{ ask: postcodeApi(url), isMapbox: false }] : []),
    ...(token ? [{ ask: mapbox(token), isMapbox: true }] : []),
  ];
}
