/** Why an application that needs a parent or teacher has none who gets its copies. */
export type Pause = "unnamed" | "bounced" | "unsuitable";

/** One string for all the ways of writing an address that reach the same mailbox. */
function mailboxOf(address: string): string {
  const [name = "", domain = ""] = address.toLowerCase().split("@");
  const untagged = name.replace(/\+.*/, "");
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${untagged.replaceAll(".", "")}@gmail.com`
    : `${untagged}@${domain}`;
}

export function isAmong(address: string, others: (string | null)[]): boolean {
  return others.some((other) => other !== null && mailboxOf(other) === mailboxOf(address));
}

const reasons: Record<Pause, string> = {
  unnamed: "No parent or teacher has been named yet",
  bounced: "Our emails to the parent or teacher are not getting through",
  unsuitable: "The address that was given for a parent or teacher can no longer be used",
};

export function pauseMessage(pause: Pause, side: "applicant" | "company"): string {
  return side === "applicant"
    ? `${reasons[pause]}, so nobody is getting copies. You and the company can write again once you give an address that works.`
    : `${reasons[pause]}, so nobody is getting copies. Until the applicant puts that right, only a change of status with its standard message can be sent.`;
}
