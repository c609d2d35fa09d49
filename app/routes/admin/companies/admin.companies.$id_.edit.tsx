import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { profileDefaults, ProfileFields } from "~/features/companies/profile/profile-fields";
import { profileFiles, profileForm } from "~/features/companies/profile/profile-form";
import { profileSavedNotice } from "~/features/companies/profile/save-profile.server";
import { saveUnownedCompany } from "~/features/companies/console/save-unowned-company.server";
import { recordPath } from "~/features/moderation/record";
import { recordLoader } from "~/screens/console/loaders.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { found } from "~/lib/errors";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const loader = recordLoader(findProfile);

export const handle = page<typeof loader>(({ name }) => ({
  title: `Edit ${name}`,
  allow: ["uploads"],
}));

export const action = formAction(requireAdmin, {
  schema: profileForm,
  files: profileFiles,
  saved: async ({ params: { id = "" } }) => profileDefaults(found(await findProfile(id))),
  async run({ params: { id = "" }, actor, value }) {
    const { placing } = await saveUnownedCompany(actor.id, value, id);
    return { to: recordPath("company", id), notice: profileSavedNotice(placing) };
  },
});

export default function EditCompany(): ReactNode {
  const profile = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={`Edit ${profile.name}`}
        back={{ to: recordPath("company", profile.id), label: "Back to the company" }}
      />
      <Form id="profile" defaults={profileDefaults(profile)} files>
        <ProfileFields logo={profile.logo} hero={profile.hero} />
        <div className="form-actions">
          <Submit busy="Saving...">Save profile</Submit>
        </div>
      </Form>
    </>
  );
}
