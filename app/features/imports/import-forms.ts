import { z } from "zod";
import { sectorField } from "~/features/site/sector-field";
import { checkbox } from "~/lib/forms/fields";

export const uploadForm = z.object({ file: z.string("Choose a CSV or Excel file.") });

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

export type ChoicesInput = Omit<z.output<typeof choicesForm>, "intent">;
