import { z } from "zod";
import * as field from "~/lib/forms/fields";

/** What every form that sends a sign-in email has. */
export const signInFields = {
  email: field.email(),
  sharedComputer: field.checkbox,
  returnTo: z.string().optional(),
};

export const loginForm = z.object({
  ...signInFields,
  accountType: z.enum(["personal", "business"], "Choose Personal or Company.").default("personal"),
});

export const confirmForm = z.object({
  sharedComputer: field.checkbox,
});

export const codeForm = z.object({
  code: field.parsed(
    (text) => /^\d{6}$/.exec(text.replace(/[\s-]/g, ""))?.[0],
    "Enter the 6-digit code from the email.",
  ),
});
