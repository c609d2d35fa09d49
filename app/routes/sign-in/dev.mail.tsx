import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DemoMailCard } from "~/features/notifications/outbox/demo-mail-card";
import { readDemoMailbox } from "~/features/notifications/outbox/demo-mailbox.server";
import { orNotFound } from "~/http/responses.server";
import { queryOf } from "~/lib/href";
import { settings } from "~/platform/settings.server";
import { EmptyState } from "~/ui/content/empty-state";
import { FilterForm, SearchFilter } from "~/ui/form/filter-form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";

const shown = 50;

export const handle = page({ title: "Demo mailbox", noindex: true });

export async function loader({ request }: LoaderFunctionArgs) {
  const to = queryOf(request).get("to");
  return {
    to,
    mailbox: orNotFound(await readDemoMailbox(to, shown)),
    origin: settings().appOrigin,
  };
}

export default function DemoMailbox(): ReactNode {
  const { to, mailbox, origin } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader
        intro={`The demo keeps the emails that it sends. Here are the latest ${shown}, newest first.`}
      />
      <FilterForm submitLabel="Check for mail" clearTo={to ? "/dev/mail" : undefined}>
        <SearchFilter name="to" label="Sent to" placeholder="Anybody" />
      </FilterForm>
      {mailbox.map((mail) => (
        <DemoMailCard key={mail.id} mail={mail} origin={origin} />
      ))}
      {mailbox.length === 0 && (
        <EmptyState title="No mail yet">
          <p>
            <Link to="/login">Ask for a sign-in link</Link>, and it will appear here.
          </p>
        </EmptyState>
      )}
    </div>
  );
}
