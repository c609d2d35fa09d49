import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { mailList, type MailRow } from "~/features/notifications/outbox/mail-list.server";
import {
  discardFailedMail,
  retryFailedMail,
} from "~/features/notifications/outbox/failed-mail.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDateTime } from "~/lib/dates";
import { id } from "~/lib/forms/fields";
import { plural } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { Badges } from "~/ui/content/status-label";
import type { Column } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Mail" });

export const loader = listLoader(mailList);

export const action = formActions(requireAdmin, {
  retry: {
    schema: z.object({ id: id.optional() }),
    async run({ actor, value }) {
      const count = await retryFailedMail(actor.id, value.id, new Date());
      const text = "Any that fail will come back to this list.";
      return done("/admin/mail", `Trying ${plural(count, "email")} again`, text);
    },
  },
  discard: {
    schema: z.object({ id }),
    async run({ actor, value }) {
      await discardFailedMail(actor.id, value.id);
      return done("/admin/mail", "That email will not be sent");
    },
  },
});

const columns: Column<Serialized<MailRow>>[] = [
  {
    header: "To",
    cell: ({ recipient, kind, createdAt }) => (
      <>
        {recipient}
        <div className="quiet small">{`${kind} · ${formatDateTime(createdAt)}`}</div>
      </>
    ),
  },
  {
    header: "Problem",
    cell: ({ lastError }) => <span className="quiet">{lastError ?? "It ran out of time."}</span>,
  },
  { header: "Status", cell: ({ status }) => <Badges of={status} /> },
  {
    header: "Actions",
    hideHeader: true,
    cell: ({ id, canRetry }) =>
      canRetry && (
        <div className="cluster">
          <ActionButton id={`retry:${id}`} values={{ id }} variant="secondary" small>
            Try again
          </ActionButton>
          <ActionButton id={`discard:${id}`} values={{ id }} variant="quiet" small>
            Give up
          </ActionButton>
        </div>
      ),
  },
];

export default function Mail(): ReactNode {
  const list = useLoaderData<typeof loader>();
  return (
    <ListPage
      noun="undelivered email"
      list={list}
      columns={columns}
      searches="Address or problem"
      empty={{
        title: "All mail is getting through",
        text: "Any email that cannot be delivered will be listed here.",
      }}
    >
      {list.items.some(({ canRetry }) => canRetry) && (
        <ActionButton id="retry">Retry all failed mail</ActionButton>
      )}
    </ListPage>
  );
}
