import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { canMove, phraseFor, subjectOf, takesMessages } from "~/features/applications/application";
import { messageForm } from "~/features/applications/application-forms";
import { History, WhatWasSent } from "~/features/applications/application-parts";
import { listBlocked } from "~/features/applications/following/blocks.server";
import { CompanyHidden } from "~/features/applications/following/company-hidden";
import { findSent } from "~/features/applications/find-application.server";
import { markRead, writeToEmployer } from "~/features/applications/messages/messages.server";
import { NoAnswer } from "~/features/applications/following/no-answer";
import { StatusBadge } from "~/features/applications/status-badge";
import { suggestJobs } from "~/features/applications/following/suggest-jobs.server";
import { canWrite, MessageFields, MessageThread } from "~/features/applications/messages/thread";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { Form } from "~/ui/form/form";
import { ButtonLink } from "~/ui/links/link";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const application = orNotFound(await findSent(actor, args.params.id ?? ""));
  const now = new Date();
  await markRead(application, "applicant", now);
  const suggestions =
    application.status === "closed" ? await suggestJobs(application.id, now) : null;
  const blocked = (await listBlocked(actor)).some(({ id }) => id === application.company.id);
  return { application, suggestions, blocked };
}

export const handle = page<typeof loader>(({ application }) => ({
  title: `Your ${phraseFor(application)}`,
}));

export const action = formAction(requireActor, {
  schema: messageForm,
  async run({ params: { id = "" }, actor, value }) {
    await writeToEmployer(actor, id, value.body, new Date());
    return {
      to: `/account/applications/${id}`,
      notice: { kind: "success", title: "Message sent" },
    };
  },
});

export default function MyApplication(): ReactNode {
  const { application, suggestions, blocked } = useLoaderData<typeof loader>();
  const { id, job, company, status, guardianEmail } = application;
  const path = `/account/applications/${id}`;

  return (
    <>
      <PageHeader
        title={subjectOf(application)}
        intro={
          company.isPublic ? <a href={`/company/${company.slug}`}>{company.name}</a> : company.name
        }
        back={{ to: "/account/applications", label: "My applications" }}
      >
        <StatusBadge status={status} />
      </PageHeader>
      {!company.isPublic && <CompanyHidden name={company.name} />}
      <div className="with-aside">
        <div className="stack">
          {suggestions && (
            <NoAnswer companyName={company.name} isEnquiry={!job} suggestions={suggestions} />
          )}
          <MessageThread application={application} side="applicant">
            <Form id="message" onlyIf={canWrite(application) && company.isPublic}>
              <MessageFields hint={guardianEmail && `A copy goes to ${guardianEmail}.`} />
            </Form>
          </MessageThread>
          <WhatWasSent application={application} own />
        </div>
        <div className="stack">
          <History application={application} />
          <div className="cluster">
            {job && !job.suspendedAt && company.isPublic && (
              <ButtonLink to={`/job/${job.id}`} variant="secondary" small>
                Read the advert
              </ButtonLink>
            )}
            {guardianEmail && takesMessages(status) && (
              <ButtonLink to={`${path}/guardian`} variant="secondary" small>
                Change parent or teacher
              </ButtonLink>
            )}
            {canMove(status, "withdrawn") && (
              <ButtonLink to={`${path}/withdraw`} variant="secondary" small>
                Withdraw
              </ButtonLink>
            )}
            {!blocked && (
              <ButtonLink to={`${path}/block`} variant="quiet" small>
                Block this company
              </ButtonLink>
            )}
          </div>
        </div>
      </div>
      <Outlet />
    </>
  );
}
