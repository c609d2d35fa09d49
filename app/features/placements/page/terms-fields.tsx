import type { ReactNode } from "react";
import { weekdayNames } from "~/features/travel/shift";
import { Checkboxes } from "~/ui/form/choices";
import { FoldedSection, FormSection } from "~/ui/form/form-section";
import { TextArea } from "~/ui/form/text-area";
import { HiddenField, TextField, TownField } from "~/ui/form/text-field";
import type { TermsDraft } from "../arranging/draft-terms.server";
import { termsTextLimit } from "../terms";

const declarationTitles: Record<TermsDraft["declaration"], string> = {
  missing: "Insurance and safety",
  lapsing: "Insurance and safety: your policy does not cover these dates",
  kept: "Insurance and safety: as you declared before",
};

export function WorkplaceFields(): ReactNode {
  return (
    <FormSection title="The workplace">
      <TextField name="address" label="Address" autoComplete="street-address" />
      <div className="form-row">
        <TownField label="Town or village" autoComplete="address-level2" />
        <TextField name="postcode" label="Postcode" autoComplete="postal-code" />
      </div>
      <TextField
        name="phone"
        label="Phone"
        hint="For the school and the family. It is not made public."
        type="tel"
        autoComplete="tel"
      />
    </FormSection>
  );
}

export function TermsFields({ declaration }: Omit<TermsDraft, "values">): ReactNode {
  return (
    <>
      <HiddenField name="seen" />
      <FormSection title="This placement">
        <div className="form-row">
          <TextField name="startsOn" label="First day" type="date" />
          <TextField name="endsOn" label="Last day" type="date" />
        </div>
        <div className="form-row">
          <TextField name="hoursFrom" label="Starts at" type="time" />
          <TextField name="hoursTo" label="Finishes at" type="time" />
        </div>
        <div className="choices-inline">
          <Checkboxes name="days" label="Days" options={weekdayNames} optional />
        </div>
        <TextField name="meetingPlace" label="Where to meet" />
        <TextField name="supervisor" label="Who supervises" hint="Their name and job." />
        <TextArea
          name="work"
          label="The work"
          hint="What they will do, in a line or two."
          rows={2}
          limit={termsTextLimit}
          optional
        />
        <TextArea
          name="bring"
          label="What to bring"
          hint="Such as lunch, or strong shoes."
          rows={2}
          limit={termsTextLimit}
          optional
        />
      </FormSection>
      <FoldedSection
        title={declarationTitles[declaration]}
        fields={["insurer", "policyNumber", "insuredUntil", "risks"]}
        startsOpen={declaration !== "kept"}
      >
        <p>
          This is for this placement alone, and we fill it in for your next. Your usual employers'
          liability policy and risk assessment will normally do: see the{" "}
          <a href="https://www.hse.gov.uk/young-workers/">Health and Safety Executive's guidance</a>
          . We record what you declare, and do not check it.
        </p>
        <TextField name="insurer" label="Employers' liability insurer" />
        <div className="form-row">
          <TextField name="policyNumber" label="Policy number" />
          <TextField name="insuredUntil" label="Insured until" type="date" />
        </div>
        <TextArea
          name="risks"
          label="Main risks, and how you manage them"
          hint="A few lines, for a parent to read. For an office or a shop, say that the risks are everyday ones."
          rows={4}
          limit={termsTextLimit}
        />
      </FoldedSection>
    </>
  );
}
