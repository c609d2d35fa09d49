import { describe, expect, test } from "vitest";
import { startGeocoder } from "#tests/support/geocoder";
import { mapbox, postcodeApi } from "./geocoder.server";

const query = { kind: "postcode", text: "EX31 1DX" } as const;
const point = { latitude: 51.08, longitude: -4.06 };
const feature = (properties) => ({
  features: [{ geometry: { coordinates: [-4.06, 51.08] }, properties }],
});

describe.each([
  {
    name: "a postcode service",
    connect: (url, wait?) => postcodeApi(url, wait),
    found: { result: point },
    empty: { status: 404 },
  },
  {
    name: "Mapbox",
    connect: (url, wait?) => mapbox("pk.example", url, wait),
    found: feature({ name: "EX31 1DX" }),
    empty: { body: { features: [] } },
  },
])("$name", ({ connect, found, empty }) => {
  test("gives the point, or null for a place that it does not know", async () => {
    const service = await startGeocoder({ body: found });
    expect(await connect(service.url)(query)).toEqual(point);
    service.answer = empty;
    expect(await connect(service.url)(query)).toBeNull();
  });

  test.each([
    { status: 500 },
    { status: 429 },
    { status: 401 },
    { body: "" },
    { body: "<html>" },
    { body: {} },
  ])("fails on %j, so that it is asked again", async (answer) => {
    const service = await startGeocoder(answer);
    await expect(connect(service.url)(query)).rejects.toThrow();
  });

  test("is not waited for for ever", async () => {
    const service = await startGeocoder();
    await expect(connect(service.url, 50)(query)).rejects.toThrow(/timeout/);
  });
});

test("a postcode that is known but has no position gives no point", async () => {
  const service = await startGeocoder({ body: { result: { latitude: null, longitude: null } } });
  expect(await postcodeApi(`${service.url}/api/`)(query)).toBeNull();
  expect(service.asked[0].pathname).toBe("/api/postcodes/EX31%201DX");
});

test("a postcode that is no longer in use gives its last position", async () => {
  const body = { status: 404, error: "Postcode not found" };
  const service = await startGeocoder({ status: 404, body });
  expect(await postcodeApi(service.url)(query)).toBeNull();
  service.answer.body = { ...body, terminated: { year_terminated: 2019, ...point } };
  expect(await postcodeApi(service.url)(query)).toEqual(point);
});

test("Mapbox is asked for answers that may be kept, and its guesses are ignored", async () => {
  const service = await startGeocoder({
    body: feature({ name: "EX31 1DY", match_code: { confidence: "low" } }),
  });
  const ask = mapbox("pk.example", service.url);
  expect(await ask(query)).toBeNull();
  expect(await ask({ kind: "address", text: "1 example road, bideford" })).toBeNull();
  expect(service.asked[0].searchParams.get("permanent")).toBe("true");
});

test("Mapbox is sent no semicolon, and the last 20 words however they are divided", async () => {
  const service = await startGeocoder({ body: { features: [] } });
  const text = `${"1-2/".repeat(15)}3 example road; bideford`;
  await mapbox("pk.example", service.url)({ kind: "address", text });
  expect(service.asked[0].searchParams.get("q")).toBe(
    `${"1-2/".repeat(8)}3 example road, bideford`,
  );
});
