import fc from "fast-check";
import { expect, test } from "vitest";
import { clusterPins, markGap } from "./cluster";
import { project, regionView, unproject } from "./projection";

const point = fc.record({
  latitude: fc.integer({ min: 5070, max: 5130 }).map((hundredths) => hundredths / 100),
  longitude: fc.integer({ min: -470, max: -360 }).map((hundredths) => hundredths / 100),
});

test("every pin is in exactly one mark, and no marks touch", () => {
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 200, size: "max" }),
      fc.boolean(),
      (points, isZoomedIn) => {
        const pins = [...points, ...points.slice(0, 5)].map((pin, id) => ({ ...pin, id }));
        const marks = clusterPins(pins, (pin) => project(pin, regionView), isZoomedIn);
        expect(marks.flatMap((mark) => mark.pins).sort((a, b) => a.id - b.id)).toEqual(pins);
        const gaps = marks.flatMap((a, index) =>
          marks.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
        );
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(markGap);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test("a point on the drawn map leads back to where it came from", () => {
  fc.assert(
    fc.property(point, (place) => {
      const back = unproject(project(place, regionView), regionView);
      expect(back.latitude).toBeCloseTo(place.latitude, 8);
      expect(back.longitude).toBeCloseTo(place.longitude, 8);
    }),
    { seed: 1 },
  );
});
