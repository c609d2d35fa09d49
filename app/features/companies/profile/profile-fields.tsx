import type { ReactNode } from "react";
import { withBase, type FormValues } from "~/lib/forms/merge-edits";
import { SelectField } from "~/ui/form/choices";
import { ImageField } from "~/ui/form/files/image-field";
import { Form } from "~/ui/form/form";
import { FormSection } from "~/ui/form/form-section";
import { SubmitRow } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { EmailField, HiddenField, TextField, TownField, VersionFields } from "~/ui/form/text-field";
import { useSectors } from "~/ui/pictures/sector";
import { descriptionLimit } from "../company";
import type { Profile } from "./find-profile.server";
import { OpenToFields } from "./open-to-fields";
import { teamSizes } from "./team-size";

export function profileDefaults({ logo: _logo, hero: _hero, ...profile }: Profile): FormValues {
  return withBase({ ...profile, skills: profile.skills.join(", ") });
}

/** A new company has no profile to start with. */
export function ProfileForm({ profile }: { profile?: Profile }): ReactNode {
  return (
    <Form id="profile" defaults={profile && profileDefaults(profile)} files>
      <HiddenField name="warnedOf" />
      <VersionFields />
      <AboutFields />
      <FormSection title="Pictures">
        <ImageField
          name="logo"
          label="Logo"
          hint="A square picture works best."
          current={profile?.logo}
          optional
        />
        <ImageField
          name="hero"
          label="Cover image"
          hint="A wide photo of your workshop, team or products, for the top of your page."
          current={profile?.hero}
          optional
        />
      </FormSection>
      <ContactFields />
      <OpenToFields />
      <SubmitRow busy="Saving...">{profile ? "Save profile" : "Add company"}</SubmitRow>
    </Form>
  );
}

function AboutFields(): ReactNode {
  return (
    <FormSection title="About the company">
      <TextField name="name" label="Company name" autoComplete="organization" />
      <SelectField
        name="sector"
        label="Sector"
        placeholder="Choose a sector"
        options={useSectors()}
        optional
      />
      <TextField name="tagline" label="Tagline" hint="What you do, in one line." optional />
      <TextArea
        name="description"
        label="Description"
        hint="What do you make, and what is it like to work there? Write for somebody of fifteen."
        limit={descriptionLimit}
        optional
      />
      <TextField
        name="skills"
        label="Skills you need"
        hint="Put a comma between them, like: welding, CAD, teamwork."
        optional
      />
      <div className="form-row">
        <SelectField
          name="teamSize"
          label="Team size"
          placeholder="Choose a size"
          options={teamSizes}
          optional
        />
        <TextField name="founded" label="Year founded" inputMode="numeric" optional />
      </div>
    </FormSection>
  );
}

function ContactFields(): ReactNode {
  return (
    <FormSection title="How to find you">
      <p className="quiet">Anybody can see these, apart from the email address.</p>
      <div className="form-row">
        <EmailField label="Company email" optional />
        <TextField name="phone" label="Phone" type="tel" autoComplete="tel" optional />
      </div>
      <TextField name="website" label="Website" inputMode="url" autoComplete="url" optional />
      <TextField name="address" label="Address" autoComplete="address-line1" optional />
      <div className="form-row">
        <TownField label="Town" autoComplete="address-level2" optional />
        <TextField name="postcode" label="Postcode" autoComplete="postal-code" optional />
      </div>
    </FormSection>
  );
}
