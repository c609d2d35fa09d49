import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AccountTypeCard } from "~/features/accounts/account-type-card";
import { ownDetailsForm } from "~/features/accounts/own-details-form";
import { findPhoto, saveOwnDetails } from "~/features/accounts/own-details.server";
import { AgeBandField, NameFields } from "~/features/accounts/person-fields";
import { changeOwnAge } from "~/features/applications/guardians/change-age.server";
import { needsGuardian } from "~/features/applications/guardians/name-guardian.server";
import { listOffers } from "~/features/schools/joining/join-school.server";
import { OfferCards } from "~/features/schools/joining/school-cards";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { ImageField } from "~/ui/form/files/image-field";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { HiddenField, TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Personal profile", allow: ["uploads"] });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const { firstName, lastName, displayName, ageBand, accountType, membership } = actor;
  return {
    defaults: { firstName, lastName, displayName, ageBand, ageBandShown: ageBand },
    account: { accountType, ageBand, companyName: membership?.companyName },
    photo: await findPhoto(actor.id),
    offers: await listOffers(actor),
  };
}

export const action = formAction(requireActor, {
  schema: ownDetailsForm,
  files: { photo: "photo" },
  async run({ actor, value: { ageBand, ageBandShown, ...details } }) {
    if (ageBand && ageBand !== ageBandShown) await changeOwnAge(actor.id, ageBand, new Date());
    await saveOwnDetails(actor, details);
    const to = (await needsGuardian(actor)) ? "/account/applications" : "/account";
    return done(to, "Profile saved");
  },
});

export default function OwnProfile(): ReactNode {
  const { defaults, account, photo, offers } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Personal profile"
        intro="This is never public, and companies cannot search for you."
      />
      <OfferCards offers={offers} />
      <Form id="profile" className="form card" defaults={defaults} files>
        <HiddenField name="ageBandShown" />
        <NameFields />
        <TextField
          name="displayName"
          label="Display name"
          hint="What the site calls you. Applications always use your full name."
          autoComplete="nickname"
          optional
        />
        {account.accountType === "personal" && (
          <AgeBandField hint="You can move up one group, once a year. We tell any parent or teacher whom you have named, and a company that knows you as school age still treats you that way." />
        )}
        <ImageField
          name="photo"
          label="Photo"
          hint="Only you and our admins can see it. It is never sent to a company."
          current={photo}
          optional
        />
        <SubmitRow busy="Saving...">Save profile</SubmitRow>
      </Form>
      <AccountTypeCard {...account} />
    </>
  );
}
