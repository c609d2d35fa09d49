import { z } from "zod";

/** Each placement has its own copy. A company's last one fills in the form for its next. */
export const declarationSchema = z.object({
  insurer: z.string(),
  policyNumber: z.string(),
  insuredUntil: z.iso.date(),
  risks: z.string(),
  supervisor: z.string(),
});

/** What everybody agrees to, as it is stored. */
export const termsSchema = declarationSchema.extend({
  startsOn: z.iso.date(),
  endsOn: z.iso.date(),
  hoursFrom: z.string(),
  hoursTo: z.string(),
  days: z.array(z.string()),
  meetingPlace: z.string(),
  /** The workplace, which only the host of a family's placement is asked for. */
  address: z.string().nullish(),
  town: z.string().nullish(),
  postcode: z.string().nullish(),
  phone: z.string().nullish(),
  work: z.string().nullish(),
  bring: z.string().nullable(),
});

export type Terms = z.output<typeof termsSchema>;
