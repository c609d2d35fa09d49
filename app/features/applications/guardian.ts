import type { AgeBand } from "~/features/accounts/account";
import { type Status, takesMessages } from "./application";

interface Guarded {
  status: Status;
  guardianEmail: string | null;
  applicant: { ageBand: AgeBand | null };
}

/** Its applicant said only after sending it that they are at school, so it has nobody to copy in. */
export function awaitsGuardian({ status, guardianEmail, applicant }: Guarded): boolean {
  return applicant.ageBand === "school" && guardianEmail === null && takesMessages(status);
}

export function awaitingGuardianMessage(firstName: string): string {
  return `${firstName} is at school, and has not yet named a parent or teacher to copy in. Until they do, only a change of status with its standard message can be sent.`;
}
