import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { readPreferences } from "~/features/accounts/preferences/preferences.server";
import { frequencyForm, removeAlertForm } from "~/features/alerts/alert-form";
import { AlertList, PreferenceNote } from "~/features/alerts/alert-list";
import { changeFrequency, listAlerts, removeAlert } from "~/features/alerts/own-alerts.server";
import { formActions } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

const to = "/account/alerts";

export const handle = page({ title: "Alerts" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const [alerts, { mailFrequency }] = await Promise.all([
    listAlerts(actor),
    readPreferences(actor.id),
  ]);
  return { alerts, mailFrequency };
}

export const action = formActions(requireActor, {
  frequency: {
    schema: frequencyForm,
    async run({ actor, value: { id, frequency } }) {
      await changeFrequency(actor, id, frequency);
      return done(to, `This alert is now ${frequency}`);
    },
  },
  remove: {
    schema: removeAlertForm,
    async run({ actor, value }) {
      await removeAlert(actor, value.id);
      return done(to, "Alert stopped");
    },
  },
});

export default function Alerts(): ReactNode {
  const { alerts, mailFrequency } = useLoaderData<typeof loader>();
  const howToAdd = "Press Get alerts on any job search, or Follow on a company’s page.";
  return (
    <>
      <PageHeader intro={alerts.length > 0 && howToAdd} />
      <PreferenceNote preference={mailFrequency} />
      {alerts.length === 0 && (
        <EmptyState title="No alerts yet" icon="bell">
          <p>{`We can email you when something new comes up. ${howToAdd}`}</p>
          <ButtonLink to="/careers">Search for jobs</ButtonLink>
        </EmptyState>
      )}
      <AlertList title="Job searches" alerts={alerts.filter(({ kind }) => kind === "search")} />
      <AlertList
        title="Companies you follow"
        alerts={alerts.filter(({ kind }) => kind === "company")}
      />
    </>
  );
}
