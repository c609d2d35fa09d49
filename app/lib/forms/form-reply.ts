import type { SubmissionResult } from "@conform-to/react";
import type { UploadedFile } from "./uploaded-file";

/** The hidden fields that every form carries. */
export const formIdField = "_form";
export const submissionIdField = "submissionId";

/** The name of the buttons that add and remove a list's rows. */
export const rowChangeField = "_row";

/** What a file field's value is when the person asked for the file to be removed. */
export const noFile = "none";

/** The server's answer when a form is shown again instead of moving on. */
export interface FormReply<Shown = unknown> {
  /** Differs for each answer. */
  id: string;
  /** Which form on the page it is for. Absent when a program left that out. */
  form?: string;
  result: SubmissionResult;
  files: Record<string, UploadedFile>;
  shown?: Shown;
  /** What a colleague saved, in each field that both changed. */
  clashes?: Record<string, string>;
  /** The list or row to come back to, after a row was removed or added. */
  focus?: string;
}
