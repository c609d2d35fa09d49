import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { fullName } from "~/features/accounts/account";
import { findHeldText } from "~/features/accounts/held-forms.server";
import { employerLabelsFor, subjectOf } from "~/features/applications/application";
import { noteForm, teamMessageForm } from "~/features/applications/application-forms";
import { ApplicantCard, History, WhatWasSent } from "~/features/applications/application-parts";
import { quickDecisionForm } from "~/features/applications/deciding/decision-forms";
import {
  MessagesAndNotes,
  NextSteps,
  teamFormId,
} from "~/features/applications/deciding/team-actions";
import { addNote, markAnsweredElsewhere } from "~/features/applications/deciding/team-notes.server";
import { findReceived } from "~/features/applications/find-application.server";
import { markRead, writeToApplicant } from "~/features/applications/messages/messages.server";
import { statusLabelsOf } from "~/features/applications/status-label";
import { decide } from "~/features/hiring/decide.server";
import { PlacementCard } from "~/features/placements/page/checklist";
import { findPlacementSummary } from "~/features/placements/view-placement.server";
import { formActions } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done, orNotFound, type Destination } from "~/http/responses.server";
import { found, UserError } from "~/lib/errors";
import { noFields } from "~/lib/forms/fields";
import { formIdField } from "~/lib/forms/form-reply";
import { leaveForm } from "~/lib/forms/leave-form";
import { href, withQuery } from "~/lib/href";
import { Badges } from "~/ui/content/status-label";
import { useSending } from "~/ui/form/form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export async function loader(args: LoaderFunctionArgs) {
  const member = await requireMember(args);
  const application = orNotFound(await findReceived(member, args.params.id ?? "", new Date()));
  await markRead(application, "employer", new Date());
  const path = href("/dashboard/applications/:id", application.id);
  return {
    application,
    placement: await findPlacementSummary(member, application.id, new Date()),
    kept: await findHeldText(member.id, path, new Date()),
  };
}

export const handle = page<typeof loader>(({ application }) => ({
  title: application.job ? `Application for ${application.job.title}` : subjectOf(application),
}));

const backTo = (id: string, title: string): Destination =>
  done(href("/dashboard/applications/:id", id), title);

export const action = formActions(requireMember, {
  status: {
    schema: quickDecisionForm,
    keeps: ["body", "note"],
    async run({ params: { id = "" }, actor, value }) {
      await decide(actor, [id], value, new Date());
      return backTo(id, "Status changed");
    },
  },
  message: {
    schema: teamMessageForm,
    keeps: [],
    async run({ params: { id = "" }, actor, value: { body, note } }) {
      if (!body && !note) throw new UserError("Write a message.", { field: "body" });
      if (body) await writeToApplicant(actor, id, body, new Date());
      if (note) await addNote(actor, id, note, new Date());
      return backTo(id, body ? `Message sent${note ? ", and note saved" : ""}` : "Note saved");
    },
  },
  note: {
    schema: noteForm,
    keeps: ["body"],
    async run({ params: { id = "" }, actor, value }) {
      await addNote(actor, id, value.note, new Date());
      return backTo(id, "Note saved");
    },
  },
  leave: {
    schema: leaveForm,
    keeps: ["body", "note"],
    async run({ params: { id = "" }, actor, value }) {
      found(await findReceived(actor, id, new Date()));
      return { to: value.leaveTo };
    },
  },
  choose: {
    schema: z.object({ to: quickDecisionForm.shape.status }),
    keeps: ["body", "note"],
    async run({ params: { id = "" }, actor, value }) {
      found(await findReceived(actor, id, new Date()));
      return { to: withQuery(href("/dashboard/applications/:id/status", id), value) };
    },
  },
  answered: {
    schema: noFields,
    keeps: ["body", "note"],
    async run({ params: { id = "" }, actor }) {
      await markAnsweredElsewhere(actor, id, new Date());
      return backTo(id, "Marked as answered");
    },
  },
});

export default function Application(): ReactNode {
  const { application, placement, kept } = useLoaderData<typeof loader>();
  const shortlisting = useSending(teamFormId)?.getAll(formIdField).at(-1) === "status";
  const shownStatus = shortlisting ? "shortlisted" : application.status;

  return (
    <>
      <PageHeader
        title={fullName(application.applicant)}
        intro={subjectOf(application)}
        back={{ to: "/dashboard/applications", label: "All applications" }}
      >
        <Badges
          of={statusLabelsOf(
            { ...application, status: shownStatus },
            employerLabelsFor(application),
          )}
        />
      </PageHeader>
      <div className="with-aside">
        <div className="stack">
          <ApplicantCard application={application} />
          <WhatWasSent application={application} />
          <MessagesAndNotes application={application} kept={kept} />
        </div>
        <div className="stack">
          <PlacementCard placement={placement} form={teamFormId} />{" "}
          <NextSteps application={application} />
          <History application={application} />
        </div>
      </div>
      <Outlet />
    </>
  );
}
