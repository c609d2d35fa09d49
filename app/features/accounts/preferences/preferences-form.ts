import { z } from "zod";
import { checkbox } from "~/lib/forms/fields";
import { mailFrequencies } from "~/features/notifications/preferences";

export const preferencesForm = z.object({
  mailFrequency: z.enum(mailFrequencies, "Choose how often we should email you."),
  marketing: checkbox,
});
