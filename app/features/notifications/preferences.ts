import type { MailFrequency } from "~/generated/prisma/enums";

/** When the daily digest goes, in the morning, London time. */
export const digestHour = 8;

export const mailFrequencies = ["instant", "daily", "off"] as const satisfies MailFrequency[];

export interface Preferences {
  mailFrequency: MailFrequency;
  marketing: boolean;
}
