import { z } from "zod";
import { parseClockTime } from "~/lib/text/clock-time";
import { parsePhone } from "../text/parse-phone";
import { parsePostcode } from "../text/postcode";
import { countCharacters, tidyTyped } from "../text/text";
import { parseWebAddress } from "../text/web-address";
import { noFile } from "./form-reply";

// Schemas for form fields. A field that is left blank arrives as undefined.

type Field<T> = z.ZodType<T, string>;

function ofLength(schema: z.ZodString, label: string, max: number): z.ZodString {
  return schema.refine(
    // One character can hold any number of accents, so its size is bounded as well.
    (text) => text.length <= max || (text.length <= max * 12 && countCharacters(text) <= max),
    `${label} must be ${max.toLocaleString("en-GB")} characters or fewer.`,
  );
}

interface TextRule {
  /** Names the field in messages: "Job title". */
  label: string;
  max: number;
  /** What to say when it is blank. */
  missing?: string;
}

/** Text that may run over several lines. */
export function longText({ label, max, missing }: TextRule): Field<string> {
  const error = missing ?? `${label} is required.`;
  return ofLength(z.string({ error }).min(1, error), label, max);
}

/** One line of text. */
export function line(rule: TextRule): Field<string> {
  return longText(rule).transform((text) => text.replace(/\s+/g, " "));
}

/** Text that a parser must understand. What it cannot is an error, never a silent null. */
export function parsed<T>(
  parse: (text: string) => T | undefined,
  error: string,
  missing = error,
): Field<T> {
  return z
    .string({ error: missing })
    .max(2000, error)
    .transform((text, context) => {
      const value = parse(text);
      if (value !== undefined) return value;
      context.addIssue({ code: "custom", message: error });
      return z.NEVER;
    });
}

/** May be left blank, which gives null. */
export function optional<T, Input>(
  field: z.ZodType<T, Input>,
): z.ZodType<T | null, Input | undefined> {
  return field.optional().transform((value) => value ?? null);
}

const address = z
  .email({ pattern: z.regexes.html5Email })
  .max(254)
  .regex(/@.+\.[a-z0-9-]{2,}$/);

export function email(missing = "Missing email: Please enter your email address."): Field<string> {
  return parsed(
    (text) => address.safeParse(tidyTyped(text).toLowerCase()).data,
    "The email address format is invalid. Please check and try again.",
    missing,
  );
}

export const phone = parsed(parsePhone, "Enter a phone number, like 01632 960123.");
export const postcode = parsed(parsePostcode, "Enter a full postcode, like EX31 1DX.");
export const webAddress = parsed(parseWebAddress, "Enter a web address, like www.example.com.");

/** From a date input, as YYYY-MM-DD. */
export const isoDay = z.iso
  .date("Enter a real date, with its day, month and year.")
  .regex(/^20/, "Check the year. It needs all four digits.");
export const clockTime = parsed(parseClockTime, "Enter a time, like 08:30.");

export const firstName = line({ label: "First name", max: 60, missing: "Enter your first name." });
export const lastName = line({ label: "Last name", max: 60, missing: "Enter your last name." });

/** For a form that is only a button. */
export const noFields = z.object({});

/** A tick box. An unticked one is not sent at all. */
export const checkbox = z
  .string()
  .optional()
  .transform((value) => value !== undefined && !/^(false|off|no|0)$/i.test(value));

/** A record's id, or a token, from a hidden field. */
export const id = z.string("This form is out of date. Reload the page and try again.").max(200);

/** The version of the record that the form was filled from. Without it, the last save wins. */
export const version = z
  .int32("This form is out of date. Reload the page and try again.")
  .optional();

/** A field named in a form's `files`: the stored file's id, null to remove, undefined to leave. */
export const upload = z
  .string()
  .optional()
  .transform((value) => (value === noFile ? null : value));
