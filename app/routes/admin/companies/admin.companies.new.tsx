import type { ReactNode } from "react";
import { z } from "zod";
import {
  saveAnyCompany,
  warnOfNamesakes,
} from "~/features/companies/console/save-any-company.server";
import { ProfileForm } from "~/features/companies/profile/profile-fields";
import { profileFiles, profileForm } from "~/features/companies/profile/profile-form";
import { profileSavedNotice } from "~/features/companies/profile/save-profile.server";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireAdmin } from "~/http/guards.server";
import { href } from "~/lib/href";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Add a company", allow: ["uploads"] });

export const loader = guardOnly(requireAdmin);

export const action = formAction(requireAdmin, {
  schema: profileForm.extend({ warnedOf: z.string().optional() }),
  files: profileFiles,
  async run({ actor, value: { warnedOf, ...value } }) {
    await warnOfNamesakes(value.name, warnedOf);
    const { id, pin } = await saveAnyCompany(actor.id, value);
    const notice = { ...profileSavedNotice(pin), title: "Company added" };
    return { to: href("/admin/companies/:id", id), notice };
  },
});

export default function NewCompany(): ReactNode {
  return (
    <>
      <PageHeader
        intro="Its page is public at once, and has no owner until somebody claims it."
        back={{ to: "/admin/companies", label: "All companies" }}
      />
      <ProfileForm />
    </>
  );
}
