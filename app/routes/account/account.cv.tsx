import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { cvSteps, isBlank, stepPath, stepTitles, summaryOf, type Cv } from "~/features/cv/cv";
import { findCv } from "~/features/cv/own-cv.server";
import { wordsOf } from "~/features/cv/without-contacts";
import { requireActor } from "~/http/guards.server";
import { findContacts } from "~/lib/text/hide-contacts";
import { truncate } from "~/lib/text/text";
import { Callout } from "~/ui/content/callout";
import { EmptyState } from "~/ui/content/empty-state";
import { HiddenContacts } from "~/ui/content/hidden-contacts";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "My CV" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const cv = await findCv(actor);
  const atSchool = actor.ageBand === "school";
  const hidden = cv && atSchool ? wordsOf(cv).flatMap((text) => findContacts(text)) : [];
  return { cv, atSchool, hidden };
}

function StepList({ cv }: { cv: Cv }): ReactNode {
  return (
    <ol className="stack-small">
      {cvSteps.map((step) => {
        const summary = summaryOf(cv, step);
        return (
          <li className="card card-row" key={step}>
            <div className="stack-small">
              <h2>{stepTitles[step]}</h2>
              <p className="quiet">
                {truncate(summary, 160) || "Nothing yet, so it is left off your CV."}
              </p>
            </div>
            <ButtonLink to={stepPath(step)} variant="secondary" small>
              {summary ? "Change" : "Add"}
              <span className="visually-hidden">{` ${stepTitles[step]}`}</span>
            </ButtonLink>
          </li>
        );
      })}
    </ol>
  );
}

export default function MyCv(): ReactNode {
  const { cv, atSchool, hidden } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader intro="Only you can see it, until you tick the box to send it with an application.">
        {cv && !isBlank(cv) && (
          <ButtonLink to="/account/cv.pdf" icon="download">
            Download my CV
          </ButtonLink>
        )}
      </PageHeader>
      {cv ? (
        <div className="stack">
          {atSchool && (
            <Callout title="While you are at school">
              <p>
                When you tick the box, we leave your email address and phone number off your CV. The
                copy that you download has them, so ask a parent or teacher before you give it out.
              </p>
            </Callout>
          )}
          <HiddenContacts from="company" hidden={hidden} />
          <StepList cv={cv} />
          <ButtonLink to="/account/cv/delete" variant="quiet" small>
            Delete my CV
          </ButtonLink>
        </div>
      ) : (
        <EmptyState title="Make your first CV" icon="file">
          <p>
            You do not need to have had a job. Five short steps help you find what to say, and you
            get a PDF to use anywhere.
          </p>
          <ButtonLink to={stepPath(cvSteps[0])}>Start my CV</ButtonLink>
        </EmptyState>
      )}
      <Outlet />
    </>
  );
}
