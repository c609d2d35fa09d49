import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import {
  cancelEmailChange,
  findEmailChange,
  requestEmailChange,
} from "~/features/accounts/change-email.server";
import {
  endAllSessions,
  endSession,
  listSessions,
} from "~/features/accounts/sign-in/sessions.server";
import { formActions } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { signedOut } from "~/http/sign-in/sign-in.server";
import { formatDateTime } from "~/lib/dates";
import * as field from "~/lib/forms/fields";
import { Badge } from "~/ui/content/badge";
import { Callout } from "~/ui/content/callout";
import { Table } from "~/ui/content/table";
import { Form } from "~/ui/form/form";
import { ActionButton, SubmitRow } from "~/ui/form/submit";
import { EmailField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Email and devices" });

const here = "/account/sign-in";

export async function loader(args: LoaderFunctionArgs) {
  const { id, email, sessionId } = await requireActor(args);
  const now = new Date();
  const [waiting, sessions] = await Promise.all([findEmailChange(id, now), listSessions(id, now)]);
  return { email, waiting, sessions, sessionId };
}

export const action = formActions(requireActor, {
  changeEmail: {
    schema: z.object({ email: field.email("Enter your new email address.") }),
    async run({ actor, value }) {
      await requestEmailChange(actor, value.email, new Date());
      return done(here, "Check your new inbox for a link");
    },
  },
  cancel: {
    schema: field.noFields,
    async run({ actor }) {
      await cancelEmailChange(actor.id);
      return done(here, "Change cancelled");
    },
  },
  signOut: {
    schema: z.object({ id: field.id }),
    async run({ actor, value }) {
      await endSession(actor.id, value.id);
      return done(here, "That device is signed out");
    },
  },
  everywhere: {
    schema: field.noFields,
    async run({ actor }) {
      await endAllSessions(actor.id);
      await cancelEmailChange(actor.id);
      return signedOut("/login", "You are signed out everywhere.");
    },
  },
});

export default function SignInSettings(): ReactNode {
  const { email, waiting } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader />
      <section className="card stack">
        <h2>Your email address</h2>
        <p>
          You sign in with <strong>{email}</strong>. If that is a school or work address, change it
          before you leave.
        </p>
        {waiting && (
          <Callout title="Waiting for you to confirm">
            <p>
              We sent a link to <strong>{waiting}</strong>. Nothing changes until you open it.
            </p>
            <ActionButton id="cancel" variant="secondary" small>
              Cancel the change
            </ActionButton>
          </Callout>
        )}
        <Form id="changeEmail">
          <EmailField label="New email address" />
          <SubmitRow busy="Sending...">Send a link to confirm</SubmitRow>
        </Form>
      </section>
      <section className="stack">
        <h2>Where you are signed in</h2>
        <p>If you do not recognise a device, or left one signed in, sign it out.</p>
        <SessionList />
        <ActionButton id="everywhere" variant="secondary">
          Sign out everywhere
        </ActionButton>
      </section>
    </>
  );
}

function SessionList(): ReactNode {
  const { sessions, sessionId } = useLoaderData<typeof loader>();
  return (
    <Table
      caption="Where you are signed in"
      rows={sessions}
      columns={[
        {
          header: "Device",
          cell: ({ device, sharedComputer }) => (
            <>
              {device} {sharedComputer && <Badge>Shared computer</Badge>}
            </>
          ),
        },
        { header: "Signed in", cell: ({ createdAt }) => formatDateTime(createdAt) },
        {
          header: "Actions",
          hideHeader: true,
          cell: ({ id, device }) =>
            id === sessionId ? (
              <Badge tone="success">This device</Badge>
            ) : (
              <ActionButton id={`signOut:${id}`} values={{ id }} variant="secondary" small>
                Sign out<span className="visually-hidden"> {device}</span>
              </ActionButton>
            ),
        },
      ]}
    />
  );
}
