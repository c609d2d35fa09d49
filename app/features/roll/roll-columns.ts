import { detailLabels } from "~/features/schools/pupils/pupil";
import type { ListFormat } from "~/features/spreadsheets/sheet";

/** Each way of putting one word from each list after another. */
function phrases(...lists: string[][]): string[] {
  return lists.reduce((starts, ends) =>
    starts.flatMap((start) => ends.map((end) => `${start} ${end}`)),
  );
}

const pupil = ["", "Pupil", "Student", "Pupil's", "Student's", "Child's", "Learner"];
const first = [
  "First name",
  "Forename",
  "Forenames",
  "First names",
  "Given name",
  "Christian name",
  "First",
];
const last = ["Last name", "Surname", "Family name", "Last"];
const preferred = ["Preferred", "Chosen", "Known as"];
const email = [
  "email",
  "email address",
  "emails",
  "email addresses",
  "primary email",
  "main email",
  "home email",
];
const parent = [
  ...[
    "Parent",
    "Parent's",
    "Parents",
    "Parental",
    "Parent/carer",
    "Parent/guardian",
    "Guardian",
    "Carer",
  ],
  ...["Primary guardian", "Primary contact", "Contact", "Priority", "Priority contact"],
];
const thisYear = ["", "this academic year"];

const headings = {
  firstName: [
    detailLabels.firstName,
    ...phrases(pupil, ["", "Legal"], first),
    ...phrases(first, ["legal"]),
  ],
  lastName: [
    detailLabels.lastName,
    ...phrases(pupil, ["", "Legal"], last),
    ...phrases(last, ["legal"]),
  ],
  preferredFirstName: [
    "Preferred first name",
    ...phrases(preferred, [...first, "name"]),
    ...phrases(first, ["preferred"]),
    "Known as",
  ],
  preferredLastName: [
    "Preferred last name",
    ...phrases(preferred, last),
    ...phrases(last, ["preferred"]),
  ],
  name: [
    "Whole name",
    ...phrases(pupil, ["Name", "Full name", "Legal name", "Legal full name"]),
    ...phrases(first, last),
    "Pupil",
    "Student",
    "Name of pupil",
    "Name of student",
  ],
  surnameFirst: [
    "Whole name, last name first",
    ...phrases(["", "Legal", "Preferred", "Name"], last, first),
  ],
  year: [
    "Year group",
    ...phrases(
      ["Year group", "Year groups", "NC year", "Curriculum year", "National curriculum year"],
      thisYear,
    ),
    ...[
      detailLabels.year7In,
      "Yr",
      "Yr group",
      "Year group name",
      "School year",
      "Current year",
      "NCY",
      "NC year actual",
    ],
    ...["Year taught in", "Year taught in code"],
  ],
  tutorGroup: [
    detailLabels.tutorGroup,
    ...phrases(
      ["Reg", "Registration", "Tutor", "Form"],
      ["group", "form", "forms", "class", "group name"],
      thisYear,
    ),
    ...["Reg", "Registration", "Form", "TG", "Class", "Tutor", "Group"],
  ],
  schoolRef: [
    detailLabels.schoolRef,
    "Adno",
    ...phrases(["Admission", "Admissions", "Adm", "Student", "Pupil", "Roll"], ["number", "no"]),
    ...phrases(["Student", "School", "Arbor student", "Arbor", "MIS", "Person"], ["ID"]),
    ...["UPN", "Unique pupil number", "ID", "ID number"],
  ],
  email: [
    detailLabels.email,
    ...phrases([...pupil.slice(1), "School", ""], email),
    ...phrases(["Email"], ["pupil", "student"]),
  ],
  parentEmail: [
    detailLabels.parentEmail,
    ...phrases(parent, ["", "1"], email),
    ...phrases(parent, email, ["1"]),
    ...phrases(["Email", "Email address"], parent, ["", "1"]),
    ...phrases(["Mother", "Mother's", "Mum"], email),
  ],
  otherParentEmail: [
    "Second parent's email",
    ...phrases(parent, ["2"], email),
    ...phrases(parent, email, ["2"]),
    ...phrases(["Email", "Email address"], parent, ["2"]),
    ...phrases(["Father", "Father's", "Dad"], email),
  ],
} as const;

export type RollField = keyof typeof headings;

export const rollList: ListFormat<RollField> = {
  things: "pupils",
  headings,
  required: "lastName",
  insteadOfRequired: ["name", "surnameFirst", "preferredLastName"],
};
