import { z } from "zod";

export const chooseSector = "Choose a sector from the list.";

/** Admins can add sectors, so whatever saves one has to call `checkSector`. */
export function sectorField(missing = chooseSector): z.ZodString {
  return z.string(missing).max(200, chooseSector);
}
