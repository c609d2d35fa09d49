import { z } from "zod";
import { closingForm } from "~/features/jobs/editing/job-form";
import * as field from "~/lib/forms/fields";
import { decisions, type Decision } from "../application";
import { messageForm } from "../application-forms";
import type { BookedInterview } from "./booked-interviews.server";

const answerNeeded = "Say whether the interview is going ahead.";

/** The part of a form that `InterviewQuestion` draws. Where it was not asked, an interview stands. */
const interviewFields = {
  interviewAsked: field.checkbox,
  interview: z.enum(["stands", "cancelled"], answerNeeded).optional(),
};

const isAnswered = z.refine<{ interviewAsked: boolean; interview?: string }>(
  ({ interviewAsked, interview }) => !interviewAsked || interview !== undefined,
  { path: ["interview"], error: answerNeeded },
);

/** One press, which sends the standard message. */
export const quickDecisionForm = z.object({ status: z.enum(decisions, "Choose a status.") });

export const decisionForm = quickDecisionForm
  .extend({ message: messageForm.shape.body, offers: z.string().optional(), ...interviewFields })
  .check(isAnswered);

export const closingWithInterviewsForm = closingForm.extend(interviewFields).check(isAnswered);

export interface DecisionPlan {
  status: Decision;
  /** Who would be told. */
  names: string[];
  leftOut: { id: string; name: string; reason: string }[];
  /** Those among them who would lose an offer. */
  offers: { id: string; name: string }[];
  /** Pupils whose messages are paused, and who can be sent only the standard words. */
  paused: string[];
  interviews: BookedInterview[];
}
