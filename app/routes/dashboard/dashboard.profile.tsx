import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { profileDefaults, ProfileForm } from "~/features/companies/profile/profile-fields";
import { profileFiles, profileForm } from "~/features/companies/profile/profile-form";
import { profileSavedNotice, saveProfile } from "~/features/companies/profile/save-profile.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { found } from "~/lib/errors";
import { href } from "~/lib/href";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Company profile", allow: ["uploads"] });

export async function loader(args: LoaderFunctionArgs) {
  const { membership } = await requireMember(args);
  const profile = orNotFound(await findProfile(membership.companyId));
  return { profile, isOwner: membership.role === "owner" };
}

export const action = formAction(requireMember, {
  schema: profileForm,
  files: profileFiles,
  saved: async ({ actor }) => profileDefaults(found(await findProfile(actor.membership.companyId))),
  async run({ actor, value }) {
    const pin = await saveProfile(asEditor(actor), value);
    return { to: "/dashboard/profile", notice: profileSavedNotice(pin) };
  },
});

const pinOrigins = {
  pin: "Your pin was placed by hand, and stays there if your address changes.",
  postcode: "Your pin is at your postcode.",
  geocoder: "Your pin is at your address.",
  approximate: "We could not find your exact postcode, so your pin is only approximate.",
  none: "We could not find your address, so you have no pin on the map.",
};

export default function Profile(): ReactNode {
  const { profile, isOwner } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader intro="Tell people who you are and what you make.">
        <ButtonLink to={href("/company/:slug", profile.slug)} variant="secondary">
          View your page
        </ButtonLink>
      </PageHeader>
      <ProfileForm profile={profile} />
      <section className="card stack-small">
        <h2>Your pin on the map</h2>
        <p>
          {pinOrigins[profile.locationSource ?? "none"]} Save any changes above before you move it.
        </p>
        <ButtonLink to="/dashboard/profile/pin" variant="secondary">
          Move your pin
        </ButtonLink>
      </section>
      {isOwner && (
        <section className="card stack-small">
          <h2>Delete your company</h2>
          <p>This takes its page, jobs, stories and applications off the site for good.</p>
          <ButtonLink to="/dashboard/profile/delete" variant="secondary">
            See what would be deleted
          </ButtonLink>
        </section>
      )}
      <Outlet />
    </>
  );
}
