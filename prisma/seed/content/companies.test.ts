import { expect, test } from "vitest";
import land from "~/generated/map/land.json";
import { milesBetween } from "~/lib/geography";
import { towns } from "~/site";
import { companies, type DemoCompany } from "./companies";

/** A line drawn east from a point on land crosses the coast an odd number of times. */
function isOnLand(latitude: number, longitude: number) {
  const crossings = land.flat().flatMap((ring) =>
    ring.filter((point, index) => {
      const [[x1, y1], [x2, y2]] = [point, ring.at(index - 1)] as [
        [number, number],
        [number, number],
      ];
      return (
        y1 > latitude !== y2 > latitude &&
        longitude < x1 + ((x2 - x1) * (latitude - y1)) / (y2 - y1)
      );
    }),
  );
  return crossings.length % 2 === 1;
}

test("every demo company's pin is on land, near its town", () => {
  expect(isOnLand(51.1, -4.4)).toBe(false);
  for (const { name, town, place } of Object.values<DemoCompany>(companies)) {
    if (!place) continue;
    const [, , latitude, longitude] = place;
    expect.soft(isOnLand(latitude, longitude), name).toBe(true);
    expect
      .soft(
        milesBetween(
          { latitude, longitude },
          towns.find((each) => each.name === town)!,
        ),
        name,
      )
      .toBeLessThan(2);
  }
});
