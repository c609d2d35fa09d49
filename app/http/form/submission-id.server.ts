import { randomToken, sign, unsign } from "~/platform/tokens.server";

/** Unique to one showing of a page, and says whose page it was even after their session ends. */
export function newSubmissionId(accountId: string): string {
  return sign("submission", `${accountId}.${randomToken()}`);
}

/** The account that the form was shown to. */
export function authorOf(submissionId: string | undefined): string | undefined {
  return submissionId && unsign("submission", submissionId)?.split(".")[0];
}
