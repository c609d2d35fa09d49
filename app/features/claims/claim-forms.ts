import { z } from "zod";
import { email, id, longText, optional } from "~/lib/forms/fields";
import { messageLimit, reasonLimit } from "./claim";

export const claimForm = z.object({
  email: email("Email required: Please provide a contact email."),
  message: optional(longText({ label: "Additional details", max: messageLimit })),
});

export type ClaimInput = z.output<typeof claimForm>;

export const resendForm = z.object({ claimId: id });

export const decisionForm = z.object({
  intent: z.enum(["approve", "reject"], "Press Approve or Reject."),
  reason: optional(longText({ label: "The reason", max: reasonLimit })),
});
