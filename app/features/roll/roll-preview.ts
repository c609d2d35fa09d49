import { z } from "zod";
import { yearField } from "~/features/schools/pupils/pupil";
import * as field from "~/lib/forms/fields";
import { nameOrders } from "./names";

export const mostPupils = 5000;

export const outcomeLabels = {
  new: "New",
  changed: "Changed",
  back: "Back on the roll",
  same: "No change",
  wrong: "Cannot be imported",
  repeat: "Repeated",
  note: "Not a pupil",
  missing: "Not in the file",
};

export type Outcome = keyof typeof outcomeLabels;

const answers = z.object({
  nameOrder: z.enum(nameOrders, "Choose which name comes first.").optional(),
  yearsAre: z.enum(["this", "next"], "Choose which school year the file is for.").optional(),
  /** For the rows that give none. */
  year: yearField.optional(),
});

/** What staff have said about a file that can be read in more than one way. */
export type Answers = z.output<typeof answers>;

export const importForm = answers.extend({
  intent: z.string().optional(),
  /** The `value` of each pupil, or whole year, that is ticked. */
  leavers: z.array(field.id).default([]),
  /** Stands for the changes that the preview showed. */
  shown: field.id.optional(),
});

export type ImportInput = z.output<typeof importForm>;

/** What the preview has to ask about this file. */
export interface Questions {
  /** One of the names whose order is not clear. */
  wholeName?: string;
  /** In the summer, one of the years that may be next September's. */
  summerYear?: number;
  rowsWithNoYear: number;
}

/** A tick box for somebody who is on the roll but not in the file, or for all those of one year. */
export interface LeaverChoice {
  value: string;
  label: string;
  hint?: string;
}
