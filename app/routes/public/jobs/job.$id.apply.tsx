import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { questionsKey } from "~/features/applications/application";
import { applyForm, draftForm } from "~/features/applications/application-forms";
import { listEarlierCvs } from "~/features/applications/cvs.server";
import { ApplyFields } from "~/features/applications/sending/apply-fields";
import { applyForJob } from "~/features/applications/sending/apply-for-job.server";
import { barrierMessages } from "~/features/applications/sending/barrier";
import { findDraft, saveDraft } from "~/features/applications/sending/drafts.server";
import { findOpening } from "~/features/applications/sending/find-opening.server";
import { landingAfterSending } from "~/features/applications/sending/send-application.server";
import { withBuiltCv } from "~/features/applications/sending/with-built-cv.server";
import { warnOfOtherDates } from "~/features/schools/groups/group-week";
import { findOwnSchool } from "~/features/schools/own-school.server";
import { startPlacement } from "~/features/placements/from-application.server";
import { formActions } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { done, goTo, orNotFound, type Destination } from "~/http/responses.server";
import { londonDay } from "~/lib/dates";
import { href, withSuffix } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { Dialog } from "~/ui/layout/dialog";
import { page } from "~/ui/layout/page";
import { ButtonLink, Link } from "~/ui/links/link";

const requireApplicant = signInFirst({
  kind: "info",
  title: "Authentication required",
  text: "Please log in to submit an application. Type your email below, and we will send you a link.",
});

function alreadyApplied(id: string): Destination {
  return {
    to: href("/account/applications/:id", id),
    notice: { kind: "info", title: "You have already applied to this job." },
  };
}

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireApplicant(args);
  const { id = "" } = args.params;
  const [found, draft, earlierCvs, joined] = await Promise.all([
    findOpening(actor, id, new Date()),
    findDraft(actor, id),
    listEarlierCvs(actor),
    findOwnSchool(actor.id),
  ]);
  const opening = orNotFound(found);
  if (opening.appliedId) throw goTo(alreadyApplied(opening.appliedId));
  const { firstName, lastName, email } = actor;
  const { ageBand } = opening;
  return {
    opening,
    draft,
    earlierCvs,
    datesWarning: opening.isWorkExperience
      ? warnOfOtherDates(opening.dates, joined?.week ?? null, londonDay(new Date()))
      : null,
    applicant: { firstName, lastName, email, ageBand, teacherEmail: joined?.teacherEmail },
  };
}

export const handle = page<typeof loader>(({ opening }) => ({
  title: `Apply for ${opening.title}`,
  noindex: true,
}));

export const action = formActions(requireApplicant, {
  apply: {
    schema: applyForm,
    files: { cv: "cv" },
    failure: "There was an error submitting your application. Please try again.",
    around: (actor, value, run, { id = "" }) =>
      withBuiltCv(actor, value, run, () => findOpening(actor, id, new Date())),
    async run({ actor, params: { id = "" }, value }) {
      const application = await applyForJob(actor, id, value, new Date());
      if (application.alreadyApplied) return alreadyApplied(application.id);
      await startPlacement(application.id, new Date());
      const notice = { kind: "success", title: "Application submitted successfully!" } as const;
      return { to: await landingAfterSending(actor, application.id), notice };
    },
  },
  draft: {
    schema: draftForm,
    files: { cv: "cv" },
    async run({ actor, params: { id = "" }, value }) {
      await saveDraft(actor, id, value);
      const text = "It has not been sent. You can finish it on any device.";
      return done("/account/applications", "Draft saved", text);
    },
  },
});

export default function Apply(): ReactNode {
  const { opening, draft, earlierCvs, applicant, datesWarning } = useLoaderData<typeof loader>();
  const { jobId, title, barrier } = opening;
  const jobPath = href("/job/:id", jobId);

  return (
    <Dialog title={`Apply for ${title}`} closeTo={jobPath}>
      {barrier && (
        <Callout tone="warning" title={barrierMessages[barrier]}>
          {barrier !== "business" && (
            <Link to={withSuffix(jobPath, "#similar-jobs")}>See what is open to you</Link>
          )}
        </Callout>
      )}
      {!barrier && datesWarning && <Callout tone="warning" title={datesWarning} />}
      <Form
        id="apply"
        files
        defaults={{ ...applicant, asked: questionsKey(opening.questions), ...draft?.values }}
        errorTitle="Submission failed"
        onlyIf={!barrier || draft !== null}
      >
        <ApplyFields {...{ applicant, opening, earlierCvs }} draftCv={draft?.cv} />
        <div className="form-actions">
          <Submit busy="Submitting Application...">Submit Application</Submit>
          <Submit handler="draft" variant="secondary" busy="Saving...">
            Save for later
          </Submit>
          <ButtonLink to={jobPath} variant="quiet">
            Cancel
          </ButtonLink>
        </div>
      </Form>
    </Dialog>
  );
}
