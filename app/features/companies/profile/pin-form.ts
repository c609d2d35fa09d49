import { z } from "zod";
import { parseCoordinates } from "~/lib/coordinates";
import { line, parsed } from "~/lib/forms/fields";

export const pinForm = z.object({
  at: parsed(parseCoordinates, "Put the pin on the map first."),
});

export const findPlaceForm = z.object({
  place: line({ label: "Place", max: 100, missing: "Enter a postcode, a village or coordinates." }),
});
