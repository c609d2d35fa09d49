import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { fullName } from "~/features/accounts/account";
import { decisions, employerLabelsFor, subjectOf } from "~/features/applications/application";
import {
  messageForm,
  noteForm,
  quickDecisionForm,
} from "~/features/applications/application-forms";
import { ApplicantCard, History, WhatWasSent } from "~/features/applications/application-parts";
import { decide } from "~/features/applications/decide.server";
import { findReceived } from "~/features/applications/find-application.server";
import { markRead, writeToApplicant } from "~/features/applications/messages.server";
import { StatusBadge } from "~/features/applications/status-badge";
import { NextSteps, PrivateNotes } from "~/features/applications/team-actions";
import { addNote, markAnsweredElsewhere } from "~/features/applications/team-notes.server";
import { MessageThread } from "~/features/applications/thread";
import { formActions } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { type Destination, orNotFound } from "~/http/responses.server";
import { useSending } from "~/ui/form/form";
import { page } from "~/ui/page";
import { PageHeader } from "~/ui/page-header";

export async function loader(args: LoaderFunctionArgs) {
  const member = await requireMember(args);
  const application = orNotFound(await findReceived(member, args.params.id ?? ""));
  await markRead(application, "employer", new Date());
  return { application };
}

export const handle = page<typeof loader>(({ application }) => ({
  title: application.job ? `Application for ${application.job.title}` : subjectOf(application),
}));

function done(id: string, title: string): Destination {
  return { to: `/dashboard/applications/${id}`, notice: { kind: "success", title } };
}

export const action = formActions(requireMember, {
  status: {
    schema: quickDecisionForm,
    async run({ params: { id = "" }, actor, value }) {
      await decide(actor, [id], value, new Date());
      return done(id, "Status changed");
    },
  },
  message: {
    schema: messageForm,
    async run({ params: { id = "" }, actor, value }) {
      await writeToApplicant(actor, id, value.body, new Date());
      return done(id, "Message sent");
    },
  },
  note: {
    schema: noteForm,
    async run({ params: { id = "" }, actor, value }) {
      await addNote(actor, id, value.note, new Date());
      return done(id, "Note saved");
    },
  },
  answered: {
    schema: z.object({}),
    async run({ params: { id = "" }, actor }) {
      await markAnsweredElsewhere(actor, id, new Date());
      return done(id, "Marked as answered");
    },
  },
});

export default function Application(): ReactNode {
  const { application } = useLoaderData<typeof loader>();
  const pressed = useSending("status")?.get("status");
  const shownStatus = decisions.find((status) => status === pressed) ?? application.status;

  return (
    <>
      <PageHeader
        title={fullName(application.applicant)}
        intro={subjectOf(application)}
        back={{ to: "/dashboard/applications", label: "All applications" }}
      >
        <StatusBadge status={shownStatus} labels={employerLabelsFor(application)} />
      </PageHeader>
      <div className="with-aside">
        <div className="stack">
          <ApplicantCard application={application} />
          <WhatWasSent application={application} />
          <MessageThread application={application} side="employer" />
        </div>
        <div className="stack">
          <NextSteps application={application} />
          <PrivateNotes application={application} />
          <History application={application} />
        </div>
      </div>
      <Outlet />
    </>
  );
}
