import type { ReactNode } from "react";
import type { FormValues } from "~/lib/forms/merge-edits";
import { Callout } from "~/ui/content/callout";
import { Checkbox, Checkboxes } from "~/ui/form/choices";
import { Rows } from "~/ui/form/rows";
import { TextArea } from "~/ui/form/text-area";
import { HiddenField, TextField, TownField } from "~/ui/form/text-field";
import { cvLimits, type Cv, type CvStep } from "./cv";
import { everydaySkills } from "./everyday-skills";

/** A list starts with one blank row. */
const blankRows = [{ rowId: "new" }];

export function cvDefaults(cv: Partial<Cv>): FormValues {
  const { subjects = [], experience = [], skills = [], ...text } = cv;
  const isEveryday = (skill: string): boolean => Object.hasOwn(everydaySkills, skill);
  return {
    ...text,
    subjects: subjects.length > 0 ? subjects : blankRows,
    experience: experience.length > 0 ? experience : blankRows,
    ticked: skills.filter(isEveryday),
    others: skills.filter((skill) => !isEveryday(skill)).join(", "),
  };
}

function Ideas({ title, ideas }: { title: string; ideas: string[] }): ReactNode {
  return (
    <Callout title={title}>
      <div className="prose">
        <ul>
          {ideas.map((idea) => (
            <li key={idea}>{idea}</li>
          ))}
        </ul>
      </div>
    </Callout>
  );
}

function About(): ReactNode {
  return (
    <>
      <TextField name="name" label="Name on your CV" autoComplete="name" />
      <TownField
        label="Town or village"
        hint="Leave out your street and your date of birth. A CV does not need them."
        autoComplete="address-level2"
        optional
      />
      <TextField name="phone" label="Phone" type="tel" autoComplete="tel" optional />
      <Ideas
        title="Stuck? Finish these sentences"
        ideas={[
          "I am in Year… and the lessons I like best are…",
          "People can count on me to…",
          "I would like to learn how to…",
        ]}
      />
      <TextArea
        name="about"
        label="About you"
        hint="Two or three sentences are plenty."
        rows={5}
        limit={cvLimits.about}
        optional
      />
    </>
  );
}

function School(): ReactNode {
  return (
    <>
      <TextField
        name="school"
        label="School or college"
        hint="If you learn at home, write “Home educated”."
        optional
      />
      <TextField
        name="schoolYears"
        label="When you were there"
        hint="Like: 2022 to now."
        optional
      />
      <Rows
        name="subjects"
        label="Subjects"
        hint="No results yet? Ask a teacher what you are predicted, or leave the grade out."
        noun="subject"
        most={cvLimits.subjects}
      >
        {(row) => (
          <>
            <div className="form-row">
              <TextField name={`${row}.subject`} label="Subject" placeholder="Like: GCSE Maths" />
              <TextField name={`${row}.grade`} label="Grade" optional />
            </div>
            <Checkbox name={`${row}.predicted`} label="This grade is predicted" />
          </>
        )}
      </Rows>
    </>
  );
}

function Work(): ReactNode {
  return (
    <>
      <Ideas
        title="Never had a job? These count too"
        ideas={[
          "Babysitting, dog walking or caring for somebody",
          "Helping on a farm, in a shop or at a club",
          "Being a prefect, a team captain or a young leader",
          "Raising money, or a project of your own",
        ]}
      />
      <Rows
        name="experience"
        label="Things you have done"
        hint="Put the newest first."
        noun="role"
        most={cvLimits.experience}
      >
        {(row) => (
          <>
            <HiddenField name={`${row}.placementId`} />
            <TextField name={`${row}.role`} label="What you did" placeholder="Like: dog walker" />
            <div className="form-row">
              <TextField name={`${row}.place`} label="Where, or who for" optional />
              <TextField
                name={`${row}.dates`}
                label="When"
                placeholder="Like: summer 2025"
                optional
              />
            </div>
            <TextArea
              name={`${row}.details`}
              label="Details"
              hint="What were you trusted with? What did you get better at?"
              rows={3}
              limit={cvLimits.details}
              optional
            />
          </>
        )}
      </Rows>
    </>
  );
}

function Skills(): ReactNode {
  return (
    <>
      <Checkboxes
        name="ticked"
        label="Which of these sound like you?"
        hint="Tick the ones that you could give an example of."
        options={Object.entries(everydaySkills).map(([value, hint]) => ({
          value,
          label: value,
          hint,
        }))}
      />
      <TextArea
        name="others"
        label="Anything else you can do"
        hint="Put a comma between them, like: soldering, first aid, speaking Polish."
        rows={3}
        optional
      />
    </>
  );
}

function Interests(): ReactNode {
  return (
    <>
      <Ideas
        title="Give them something to ask you about"
        ideas={[
          "What do you do when nobody is making you?",
          "What have you stuck at for a year or more?",
          "What have you made that you are proud of?",
        ]}
      />
      <TextArea
        name="interests"
        label="What you do in your own time"
        rows={5}
        limit={cvLimits.interests}
        optional
      />
    </>
  );
}

export const stepFields: Record<CvStep, () => ReactNode> = {
  about: About,
  school: School,
  experience: Work,
  skills: Skills,
  interests: Interests,
};
