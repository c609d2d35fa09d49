import type { ReactNode } from "react";
import { ageLimitLabels, fullName, type Actor } from "~/features/accounts/account";
import { AgeBandField, NameFields } from "~/features/accounts/person-fields";
import { acceptedTypes, maxFileBytes, tooLargeMessage } from "~/features/files/file";
import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { Facts } from "~/ui/content/facts";
import { Checkbox } from "~/ui/form/choices";
import { FileField } from "~/ui/form/files/file-field";
import { TextArea } from "~/ui/form/text-area";
import { HiddenField, TextField } from "~/ui/form/text-field";
import { Link } from "~/ui/links/link";
import { answerLimit, letterLimit } from "../application";
import { GuardianField, TeacherField } from "../guardians/guardian-fields";
import type { Opening } from "./find-opening.server";

export type Applicant = Pick<Actor, "firstName" | "lastName" | "email" | "ageBand">;

interface ApplyFieldsProps {
  applicant: Applicant;
  opening: Pick<Opening, "companyName" | "questions" | "youngestAgeBand" | "isWorkExperience">;
  draftCv?: UploadedFile | null;
  earlierCvs: UploadedFile[];
}

const previewLimit = 2 * 1024 * 1024;

function remarkOnCv({ name, size }: File): string | undefined {
  if (size > maxFileBytes("cv")) return tooLargeMessage("cv");
  if (!/\.(pdf|docx?)$/i.test(name))
    return "Invalid file type: Please upload a PDF or Word document.";
  if (size > previewLimit) {
    return "Large file: Preview disabled for files over 2MB, but upload will still be submitted.";
  }
  return undefined;
}

export function PersonalInformation({ applicant, opening }: ApplyFieldsProps): ReactNode {
  const { firstName, lastName, email, ageBand } = applicant;
  const mayBeAtSchool = opening.youngestAgeBand === "school" && (ageBand ?? "school") === "school";
  return (
    <>
      <h3>Personal information</h3>
      <Facts
        items={[
          { label: "Name", value: fullName(applicant) },
          { label: "Email", value: email },
        ]}
      />
      {!(firstName && lastName) && <NameFields />}
      {!ageBand && opening.youngestAgeBand !== "school" && (
        <p>{`You must be ${ageLimitLabels[opening.youngestAgeBand]} to send this.`}</p>
      )}
      {!ageBand && <AgeBandField />}
      {mayBeAtSchool && <GuardianField optional={!ageBand} />}
      {mayBeAtSchool && ageBand && <input type="hidden" name="atSchool" value="on" />}
      {opening.isWorkExperience && <TeacherField />}
      {ageBand !== "school" && (
        <TextField name="phone" label="Phone" type="tel" autoComplete="tel" optional />
      )}
    </>
  );
}

export function CvFields({ applicant, draftCv, earlierCvs }: ApplyFieldsProps): ReactNode {
  const atSchool = applicant.ageBand === "school";
  return (
    <>
      {atSchool ? (
        <p>
          You do not need a CV. At school age you cannot send a file
          {draftCv && `, so “${draftCv.name}” will not be sent`}. You can make a CV here, and we
          leave your email address and phone number off it.
        </p>
      ) : (
        <FileField
          name="cv"
          label="CV"
          hint="Drag or choose a PDF, DOC or DOCX file. Max 10MB."
          accept={acceptedTypes("cv")}
          kept={draftCv}
          earlier={earlierCvs}
          remark={remarkOnCv}
          optional
        />
      )}
      <Checkbox
        name="attachCv"
        label={`${atSchool ? "Attach the CV" : "Or attach the one"} that I made on this site`}
        hint={
          <Link to="/account/cv" target="_blank">
            Make or check your CV (opens in a new tab)
          </Link>
        }
      />
    </>
  );
}

export function Consents({ applicant, opening }: ApplyFieldsProps): ReactNode {
  return (
    <>
      <Checkbox
        name="privacy"
        label={
          <>
            I accept the{" "}
            <Link to="/privacy" target="_blank">
              Privacy Policy<span className="visually-hidden"> (opens in a new tab)</span>
            </Link>
            , and agree to {opening.companyName} seeing this application
          </>
        }
      />
      {applicant.ageBand === "adult" && (
        <Checkbox name="marketing" label="Send me marketing updates about local jobs and events" />
      )}
    </>
  );
}

export function ApplyFields(props: ApplyFieldsProps): ReactNode {
  const { opening } = props;
  return (
    <>
      <PersonalInformation {...props} />
      <TextArea
        name="coverLetter"
        label="Covering letter"
        hint={`Tell ${opening.companyName} who you are, why this interests you, and something that you have made, fixed or helped with. Up to ${letterLimit} characters.`}
        rows={9}
        limit={letterLimit}
      />
      <HiddenField name="asked" />
      {opening.questions.map((question, index) => (
        <TextArea
          key={index}
          name={`answers[${index}]`}
          label={question}
          rows={2}
          limit={answerLimit}
          optional
        />
      ))}
      <CvFields {...props} />
      <Consents {...props} />
    </>
  );
}
