import { href, type Href } from "~/lib/href";

export type Subject = { subject: string; grade: string | null; predicted: boolean };

export type Experience = {
  role: string;
  place: string | null;
  dates: string | null;
  details: string | null;
  /** The placement that it was added from, which is remembered through any edit. */
  placementId?: string;
};

/** What somebody has written in the CV builder. Any of it may be left out. */
export interface Cv {
  name: string;
  town: string | null;
  phone: string | null;
  about: string | null;
  school: string | null;
  schoolYears: string | null;
  subjects: Subject[];
  experience: Experience[];
  skills: string[];
  interests: string | null;
}

export const cvLimits = {
  about: 1000,
  details: 1000,
  interests: 1000,
  subjects: 20,
  experience: 10,
};

export const cvSteps = ["about", "school", "experience", "skills", "interests"] as const;
export type CvStep = (typeof cvSteps)[number];

export const stepTitles: Record<CvStep, string> = {
  about: "About me",
  school: "School and grades",
  experience: "Work and volunteering",
  skills: "Skills",
  interests: "Interests",
};

export function stepPath(step: CvStep | undefined): Href {
  return step ? href("/account/cv/:step", step) : "/account/cv";
}

export function stepAfter(step: CvStep): CvStep | undefined {
  return cvSteps[cvSteps.indexOf(step) + 1];
}

/** A step's answers in a line. It is empty when the step would add no section to the CV. */
export function summaryOf(cv: Cv, step: CvStep): string {
  const parts = {
    about: [cv.about],
    school: [cv.school, cv.schoolYears, ...cv.subjects.map(({ subject }) => subject)],
    experience: cv.experience.map(({ role }) => role),
    skills: cv.skills,
    interests: [cv.interests],
  };
  return parts[step].filter(Boolean).join(", ");
}

export function isBlank(cv: Cv): boolean {
  return cvSteps.every((step) => summaryOf(cv, step) === "");
}
