import { type Cv, type CvStep, cvSteps, stepTitles, type Subject, summaryOf } from "./cv";
import { Typesetter } from "./typesetter.server";

function describeSubject({ subject, grade, predicted }: Subject): string {
  if (!grade) return subject;
  return `${subject}: ${grade}${predicted ? " (predicted)" : ""}`;
}

const sections: Record<CvStep, (page: Typesetter, cv: Cv) => void> = {
  about: (page, { about }) => page.text(about),
  school(page, { school, schoolYears, subjects }) {
    if (school) page.entry(school, schoolYears);
    else page.text(schoolYears, "quiet");
    page.gap(2);
    page.list(subjects.map(describeSubject));
  },
  experience(page, { experience }) {
    for (const [index, { role, place, dates, details }] of experience.entries()) {
      if (index > 0) page.gap(9);
      page.entry(role, dates);
      page.text(place, "quiet");
      page.text(details);
    }
  },
  skills: (page, { skills }) => page.list(skills),
  interests: (page, { interests }) => page.text(interests),
};

/** The CV as a PDF, with these ways of reaching its author under the name and town. */
export function printCv(cv: Cv, contacts: string[]): Promise<Buffer> {
  const page = new Typesetter(`${cv.name}: CV`);
  page.text(cv.name, "title");
  page.text([cv.town, ...contacts].filter(Boolean).join("  ·  "), "quiet");
  for (const step of cvSteps.filter((step) => summaryOf(cv, step) !== "")) {
    page.heading(stepTitles[step]);
    sections[step](page, cv);
  }
  return page.finish(cv.name);
}
