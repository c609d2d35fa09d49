import { expect, test } from "vitest";
import { parseCoordinates } from "./coordinates";

test.each(["51.08,-4.06", " 51.08, −4.06 ", "(51.08 -4.06)", "51.08° N, 4.06° W"])(
  "%s is read",
  (text) => expect(parseCoordinates(text)).toEqual({ latitude: 51.08, longitude: -4.06 }),
);

test.each(["", "Barnstaple", "51.08", "-4.06, 51.08", "51.08, 4.06", "0,0"])(
  "'%s' is not a point in the UK",
  (text) => expect(parseCoordinates(text)).toBeUndefined(),
);
