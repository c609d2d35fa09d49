import type { Cv } from "./cv";

const emailAddress = /[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const phoneNumber = /\(?(?:\+|\b0)\d(?:[ ().-]{0,2}\d){8,13}\b/g;

function hide<Text extends string | null>(text: Text): Text {
  return (text?.replace(emailAddress, "[hidden]").replace(phoneNumber, "[hidden]") ?? null) as Text;
}

/** A CV without its phone number, or any e-mail address or number that was typed among its words. */
export function hideContacts(cv: Cv): Cv {
  return {
    name: hide(cv.name),
    town: hide(cv.town),
    phone: null,
    about: hide(cv.about),
    school: hide(cv.school),
    schoolYears: hide(cv.schoolYears),
    subjects: cv.subjects.map(({ subject, grade, predicted }) => ({
      subject: hide(subject),
      grade: hide(grade),
      predicted,
    })),
    experience: cv.experience.map(({ role, place, dates, details }) => ({
      role: hide(role),
      place: hide(place),
      dates: hide(dates),
      details: hide(details),
    })),
    skills: cv.skills.map(hide),
    interests: hide(cv.interests),
  };
}
