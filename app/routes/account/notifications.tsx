import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { isChild } from "~/features/accounts/account";
import {
  readPreferences,
  savePreferences,
} from "~/features/accounts/preferences/preferences.server";
import { countOwnClaims } from "~/features/claims/own-claims.server";
import {
  digestHour,
  mailFrequencies,
  type Preferences,
} from "~/features/notifications/preferences";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { checkbox } from "~/lib/forms/fields";
import { AccountLayout } from "~/screens/account/account-layout";
import { Checkbox, Radios, type Option } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Notification preferences", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const [preferences, claims] = await Promise.all([
    readPreferences(actor.id),
    countOwnClaims(actor),
  ]);
  const { email, accountType } = actor;
  return {
    email,
    forBusiness: accountType === "business",
    extras: { hasClaims: claims > 0, isAdult: !isChild(actor) },
    preferences,
  };
}

const preferencesForm = z.object({
  mailFrequency: z.enum(mailFrequencies, "Choose how often we should email you."),
  marketing: checkbox,
});

export const action = formAction(requireActor, {
  schema: preferencesForm,
  async run({ actor, value }) {
    await savePreferences(actor.id, value);
    return done("/notifications", "Preferences saved");
  },
});

const options: (Option & { value: Preferences["mailFrequency"] })[] = [
  { value: "instant", label: "At once", hint: "An email each time something happens." },
  {
    value: "daily",
    label: "Daily digest",
    hint: `One email at ${digestHour}am, and only if there is something new.`,
  },
  { value: "off", label: "Off", hint: "You can still see everything when you sign in." },
];

export default function Notifications(): ReactNode {
  const { email, forBusiness, extras, preferences } = useLoaderData<typeof loader>();
  const { offerMarketing, ...saved } = preferences;
  const news = forBusiness
    ? "new applications and messages from applicants"
    : "news of your applications, messages from employers, alerts and reminders";
  return (
    <AccountLayout extras={extras}>
      <PageHeader
        intro={`We write to ${email}.`}
        back={forBusiness ? { to: "/dashboard", label: "Back to Dashboard" } : undefined}
      />
      <Form id="preferences" className="form card" defaults={saved}>
        <Radios
          name="mailFrequency"
          label="How often should we email you?"
          hint={`This covers ${news}. ${forBusiness ? "Sign-in links" : "Sign-in links, interviews, offers and refusals"} always come at once.`}
          options={options}
        />
        {offerMarketing && (
          <Checkbox
            name="marketing"
            label="Send me marketing updates"
            hint="Untick this at any time to withdraw your consent."
          />
        )}
        <SubmitRow busy="Saving...">Save preferences</SubmitRow>
      </Form>
    </AccountLayout>
  );
}
