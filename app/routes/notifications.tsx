import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PreferencesFields } from "~/features/notifications/preferences-fields";
import { preferencesForm } from "~/features/notifications/preferences-form";
import { readPreferences, savePreferences } from "~/features/notifications/preferences.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/page";
import { PageHeader } from "~/ui/page-header";

export const handle = page({ title: "Notification preferences", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const { id, email, accountType } = await requireActor(args);
  return { email, forBusiness: accountType === "business", ...(await readPreferences(id)) };
}

export const action = formAction(requireActor, {
  schema: preferencesForm,
  async run({ actor, value }) {
    await savePreferences(actor.id, value);
    return { to: "/notifications", notice: { kind: "success", title: "Preferences saved" } };
  },
});

export default function Notifications(): ReactNode {
  const { email, forBusiness, offerMarketing, ...saved } = useLoaderData<typeof loader>();
  const back = forBusiness
    ? { to: "/dashboard", label: "Back to Dashboard" }
    : { to: "/account", label: "Back to your account" };
  return (
    <div className="container-narrow page stack">
      <PageHeader title="Notification preferences" intro={`We write to ${email}.`} back={back} />
      <div className="card">
        <Form id="preferences" defaults={saved}>
          <PreferencesFields forBusiness={forBusiness} offerMarketing={offerMarketing} />
          <Submit busy="Saving...">Save preferences</Submit>
        </Form>
      </div>
    </div>
  );
}
