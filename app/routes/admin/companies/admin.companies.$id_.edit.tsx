import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { saveAnyCompany } from "~/features/companies/console/save-any-company.server";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { profileDefaults, ProfileForm } from "~/features/companies/profile/profile-fields";
import { profileFiles, profileForm } from "~/features/companies/profile/profile-form";
import { profileSavedNotice } from "~/features/companies/profile/save-profile.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { found } from "~/lib/errors";
import { href } from "~/lib/href";
import { recordLoader } from "~/screens/console/loaders.server";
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
    const { pin } = await saveAnyCompany(actor.id, value, id);
    return { to: href("/admin/companies/:id", id), notice: profileSavedNotice(pin) };
  },
});

export default function EditCompany(): ReactNode {
  const profile = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        back={{ to: href("/admin/companies/:id", profile.id), label: "Back to the company" }}
      />
      <ProfileForm profile={profile} />
    </>
  );
}
