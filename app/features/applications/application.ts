import type { AgeBand, ApplicationStatus, EnquiryKind } from "~/generated/prisma/enums";
import type { Tone } from "~/ui/content/badge";

export type Status = ApplicationStatus;

export const letterLimit = 2000;
export const messageLimit = 2000;
export const answerLimit = 500;

export const statusLabels: Record<Status, string> = {
  pending: "Sent",
  reviewing: "Reviewing",
  shortlisted: "Shortlisted",
  interview: "Interview",
  offered: "Offered",
  hired: "Hired",
  unsuccessful: "Unsuccessful",
  withdrawn: "Withdrawn",
  closed: "Closed",
};

export const statuses = Object.keys(statusLabels) as Status[];

/** What is "Sent" to its applicant is new to its reader. */
export const employerStatusLabels: Record<Status, string> = { ...statusLabels, pending: "New" };

/** One that was answered without a change of status is no longer new. */
export function employerLabelsFor(application: {
  answeredAt: Date | string | null;
}): Record<Status, string> {
  return application.answeredAt ? { ...statusLabels, pending: "Answered" } : employerStatusLabels;
}

export const statusTones: Record<Status, Tone> = {
  pending: "warning",
  reviewing: "info",
  shortlisted: "info",
  interview: "info",
  offered: "success",
  hired: "success",
  unsuccessful: "neutral",
  withdrawn: "neutral",
  closed: "neutral",
};

/** The statuses that an employer chooses. The applicant withdraws, and the site closes. */
export const decisions = [
  "reviewing",
  "shortlisted",
  "interview",
  "offered",
  "hired",
  "unsuccessful",
] as const satisfies Status[];

export type Decision = (typeof decisions)[number];

const transitions: Record<Status, readonly Status[]> = {
  pending: [...decisions, "withdrawn", "closed"],
  reviewing: [
    "shortlisted",
    "interview",
    "offered",
    "hired",
    "unsuccessful",
    "withdrawn",
    "closed",
  ],
  shortlisted: ["interview", "offered", "hired", "unsuccessful", "withdrawn"],
  interview: ["shortlisted", "offered", "hired", "unsuccessful", "withdrawn"],
  offered: ["hired", "unsuccessful", "withdrawn"],
  hired: [],
  // So that a mistake, or a change of mind, can be put right.
  unsuccessful: ["reviewing"],
  withdrawn: [],
  closed: [],
};

export function canMove(from: Status, to: Status): boolean {
  return transitions[from].includes(to);
}

/** What an employer can choose next. Work experience ends with its placement, and nobody is hired. */
export function decisionsAfter(from: Status, isWorkExperience: boolean): Decision[] {
  return decisions.filter((to) => canMove(from, to) && !(isWorkExperience && to === "hired"));
}

export function statusesLeadingTo(to: Status): Status[] {
  return statuses.filter((from) => canMove(from, to));
}

/** The applicant is still waiting for an outcome. */
export const openStatuses = statusesLeadingTo("withdrawn");

/** Those who still look to the site for news of their application, or for the record of a job. */
export const toldOfRemoval: Status[] = [...openStatuses, "hired"];

export function takesMessages(status: Status): boolean {
  return status !== "withdrawn" && status !== "closed";
}

/** What the applicant is told, unless the employer writes something else. */
export const standardMessages: Record<Decision, string> = {
  reviewing: "Thank you for applying. We are reading your application, and will be in touch.",
  shortlisted: "Good news: you are on our shortlist. We will be in touch about the next step.",
  interview: "We would like to meet you for an interview. We will be in touch to agree a time.",
  offered:
    "We would like to offer you the position. Please accept or decline it on your application's page.",
  hired: "Welcome to the team. We will be in touch about your first day.",
  unsuccessful:
    "Thank you for the time that you put into applying. We are not taking your application further this time. Please do not be put off: we would be glad to hear from you again.",
};

export const ageGuidance: Partial<Record<AgeBand, string>> = {
  school:
    "Write only through this site, where their parent or teacher gets a copy, and make sure that an adult they know can come to any meeting.",
  young:
    "Keep messages on this site, and welcome a parent or carer to any meeting. Rules on hours and risk assessment apply to young workers.",
};

export interface Answer {
  question: string;
  answer: string | null;
}

/** Answers are matched to questions by position, so a form says which questions it showed. */
export function questionsKey(questions: string[]): string {
  return JSON.stringify(questions);
}

/** Takes the place of a job's id in the inbox's filter. */
export const enquiriesOnly = "enquiries";

const enquiryTopics: Record<EnquiryKind, string> = {
  placement: "work experience",
  visit: "a visit",
  speculative: "future jobs",
};

/** An application without a job is an enquiry to the company. */
interface Subject {
  job: { title: string } | null;
  enquiryKind?: EnquiryKind | null;
}

function topicOf({ enquiryKind }: Subject): string {
  return enquiryKind ? enquiryTopics[enquiryKind] : "the company";
}

/** For a heading or a column: "Welder", or "Enquiry about a visit". */
export function subjectOf(application: Subject): string {
  return application.job?.title ?? `Enquiry about ${topicOf(application)}`;
}

/** For a sentence, after "your" or "an": "application for Welder", or "enquiry about a visit". */
export function phraseFor(application: Subject): string {
  const { job } = application;
  return job ? `application for ${job.title}` : `enquiry about ${topicOf(application)}`;
}

export function nounFor({ job }: Subject): string {
  return job ? "application" : "enquiry";
}
