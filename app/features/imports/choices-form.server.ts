import { z } from "zod";
import { sectorField } from "~/features/site/sector-field";
import { checkSector, sectorMatcher } from "~/features/site/sectors.server";
import { Conflict } from "~/lib/errors";
import { checkbox } from "~/lib/forms/fields";
import type { CompanyList } from "./company-list.server";
import { findUnknownSectors } from "./import-plan.server";
import { readAs, type ImportChoices } from "./import-preview";

const rowNumber = z.int("Choose one of the buttons.").optional();

export const choicesForm = z.object({
  sectors: z.array(sectorField().optional()),
  listAll: checkbox,
  leaveOut: rowNumber,
  putBack: rowNumber,
  /** How the columns were read in the preview that this form was part of. */
  readAs: z.string().optional(),
  intent: z.enum(["import", "preview"], "Choose one of the buttons.").default("preview"),
});

export async function readChoices(
  { list, choices: saved }: { list: CompanyList; choices: ImportChoices },
  input: z.output<typeof choicesForm>,
): Promise<ImportChoices> {
  const { sectors, listAll, leaveOut, putBack } = input;
  for (const sector of sectors) await checkSector(sector, "");
  if (input.readAs && input.readAs !== readAs(list.columns)) {
    throw new Conflict("The columns were changed in another tab. Check this preview again.");
  }
  const chosen = findUnknownSectors(list, await sectorMatcher()).flatMap(({ key }, index) => {
    const sector = sectors[index];
    return sector ? [[key, sector] as const] : [];
  });
  const leftOut = new Set(leaveOut ? [...saved.leftOut, leaveOut] : saved.leftOut);
  if (putBack) leftOut.delete(putBack);
  return { sectors: Object.fromEntries(chosen), listAll, leftOut: [...leftOut] };
}
