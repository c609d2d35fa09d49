import { z } from "zod";
import { email, longText, optional, version } from "~/lib/forms/fields";
import { reasonLimit } from "./reason";

const reason = longText({ label: "Reason", max: reasonLimit, missing: "Give a reason." });

export const suspensionForm = z.object({ reason: optional(reason) });
export const approvalForm = z.object({ reason: optional(reason), version });
export const rejectionForm = z.object({ reason });
export const addressForm = z.object({ email: email() });

/** The button names the state that it asks for, so pressing it on an old page does no harm. */
export const switchForm = z.object({ intent: z.enum(["on", "off"], "Press one of the buttons.") });
