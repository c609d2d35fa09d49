import { z } from "zod";
import { ageBands } from "~/features/accounts/account";
import { enquiryKinds } from "../open-to";

/** The part of the profile form that `OpenToFields` draws. */
export const openToFields = {
  openTo: z
    .array(z.enum(enquiryKinds, "Tick only what is on the list."))
    .transform((ticked) => enquiryKinds.filter((kind) => ticked.includes(kind))),
  enquiryAgeBand: z.enum(ageBands, "Choose who can ask.").default("young"),
};
