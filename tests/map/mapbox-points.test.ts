import { expect, test } from "vitest";
import { createCompany } from "#tests/support/factories";
import { startGeocoder, startMapbox } from "#tests/support/geocoder";
import { visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { geocodeCompany, locateCompany } from "~/features/companies/profile/locate-company.server";
import { findPlace } from "~/features/places/find-place.server";
import { db } from "~/platform/db.server";

const point = { latitude: 51.12345, longitude: -4.12345 };
const geometry = { coordinates: [point.longitude, point.latitude] };
const found = { body: { features: [{ geometry, properties: { name: "EX31 1DX" } }] } };

const pins = async () => (await visitor().get("/makers-map/pins.json")).json;
const inApi = async () => (await visitor().get("/api/v1/companies")).json.items[0].position;
const geocode = ({ id }) => geocodeCompany.run({ companyId: id });

/** Where each map that the server draws has its marks. */
async function drawn({ slug }) {
  const paths = ["/", "/makers-map", `/makers-map?selected=${slug}`, `/company/${slug}`];
  const pages = await Promise.all(paths.map((path) => visitor().get(path)));
  return pages.map(({ $ }) => $(".region-map:has(.map-mark)").html() ?? expect.unreachable());
}

test.for([
  [{ MAPBOX_TOKEN: "pk.map" }, "pk.map"],
  [{ MAPBOX_TOKEN: "pk.map", MAPBOX_GEOCODING_TOKEN: "sk.server" }, "sk.server"],
])("with %j, Mapbox's point is on Mapbox's map and nowhere else", async ([tokens, used]) => {
  const mapbox = await startMapbox(found);
  changeSettings(tokens);
  const company = await createCompany();
  await locateCompany(company.id);
  const before = [await drawn(company), await inApi(), await findPlace("EX31 1DX")];

  await geocode(company);
  expect(mapbox.asked.map((url) => url.searchParams.get("access_token"))).toEqual([used]);
  expect(await pins()).toMatchObject([point]);
  expect([await drawn(company), await inApi(), await findPlace("EX31 1DX")]).toEqual(before);

  const inArea = await visitor().get("/makers-map?area=-4.124,51.123,-4.123,51.124");
  expect(inArea.texts(".company-card h3")).toEqual([company.name]);
  expect(inArea.body).not.toContain("sk.server");
});

test("with only a secret token, Mapbox's point is kept but is not on the other map", async () => {
  await startMapbox(found);
  changeSettings({ MAPBOX_TOKEN: "sk.server" });
  const company = await createCompany();
  await geocode(company);
  expect(await db().company.findFirst()).toMatchObject(point);
  expect(await pins()).toMatchObject([{ latitude: company.latitude }]);

  await db().company.updateMany({ data: { town: null, postcode: "ZZ99 9ZZ" } });
  expect([await pins(), await inApi()]).toEqual([[], null]);
});

test("a postcode service's point goes everywhere, beside a Mapbox token", async () => {
  await startMapbox(found);
  const { url } = await startGeocoder({ body: { result: point } });
  changeSettings({ POSTCODE_API_URL: url, MAPBOX_TOKEN: "sk.server" });
  await geocode(await createCompany());
  expect(await inApi()).toEqual({ ...point, approximate: false });
  expect(await pins()).toMatchObject([point]);
});

test("an answer of unknown origin is held back only by a site that asks Mapbox", async () => {
  await db().geocodedPlace.create({ data: { query: "EX31 1DX", ...point } });
  await createCompany({ ...point, locationSource: "geocoder" });
  expect(await inApi()).toMatchObject(point);
  changeSettings({ MAPBOX_TOKEN: "pk.map" });
  expect(await inApi()).toMatchObject({ latitude: 51.08022, approximate: true });
});

test("when Mapbox forbids the server to use a token, the error says what to set", async () => {
  await startMapbox({ status: 403, body: { message: "Forbidden" } });
  changeSettings({ MAPBOX_TOKEN: "pk.map" });
  await expect(geocode(await createCompany())).rejects.toThrow("Set MAPBOX_GEOCODING_TOKEN");
});
