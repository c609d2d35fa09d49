import { z } from "zod";
import { checkbox } from "~/lib/fields";
import { sectors } from "~/site";

export const uploadForm = z.object({ file: z.string("Choose a CSV or Excel file.") });

export const choicesForm = z.object({
  sectors: z.array(z.enum(sectors, "Choose a sector from the list.").optional()),
  listAll: checkbox,
  intent: z.enum(["import", "preview"], "Choose one of the buttons.").default("preview"),
});
