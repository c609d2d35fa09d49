import { hideContacts } from "~/lib/text/hide-contacts";
import type { Cv } from "./cv";

/** A CV without its phone number, or any contact detail that was typed among its words. */
export function withoutContacts(cv: Cv): Cv {
  return {
    name: hideContacts(cv.name),
    town: hideContacts(cv.town),
    phone: null,
    about: hideContacts(cv.about),
    school: hideContacts(cv.school),
    schoolYears: hideContacts(cv.schoolYears),
    subjects: cv.subjects.map(({ subject, grade, predicted }) => ({
      subject: hideContacts(subject),
      grade: hideContacts(grade),
      predicted,
    })),
    experience: cv.experience.map(({ role, place, dates, details }) => ({
      role: hideContacts(role),
      place: hideContacts(place),
      dates: hideContacts(dates),
      details: hideContacts(details),
    })),
    skills: cv.skills.map((skill) => hideContacts(skill)),
    interests: hideContacts(cv.interests),
  };
}

/** Everything in a CV that `withoutContacts` looks through. */
export function wordsOf({ phone: _, ...cv }: Cv): string[] {
  const experience = cv.experience.map(({ placementId: _id, ...typed }) => typed);
  return Object.values({ ...cv, experience })
    .flat()
    .flatMap((part) => (typeof part === "object" ? Object.values(part ?? {}) : part))
    .filter((text) => typeof text === "string");
}
