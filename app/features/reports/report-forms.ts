import { z } from "zod";
import { email, longText, optional } from "~/lib/forms/fields";
import {
  detailsLimit,
  noteLimit,
  type Outcome,
  outcomeLabels,
  type Reason,
  reasonLabels,
} from "./report";

export const reportForm = z.object({
  reason: z.enum(Object.keys(reasonLabels) as Reason[], "Choose what is wrong."),
  details: optional(longText({ label: "What you tell us", max: detailsLimit })),
  email: optional(email()),
});

export type ReportInput = z.output<typeof reportForm>;

export const outcomeForm = z.object({
  outcome: z.enum(Object.keys(outcomeLabels) as Outcome[], "Choose what was done."),
  note: optional(longText({ label: "The note", max: noteLimit })),
});

export type OutcomeInput = z.output<typeof outcomeForm>;
