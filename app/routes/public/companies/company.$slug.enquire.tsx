import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { enquiryForm } from "~/features/applications/application-forms";
import { listEarlierCvs } from "~/features/applications/cvs.server";
import { barrierMessages } from "~/features/applications/sending/barrier";
import { enquire, findWelcome } from "~/features/applications/sending/enquire.server";
import { EnquiryFields } from "~/features/applications/sending/enquiry-fields";
import { landingAfterSending } from "~/features/applications/sending/send-application.server";
import { withBuiltCv } from "~/features/applications/sending/with-built-cv.server";
import { findOwnSchool } from "~/features/schools/own-school.server";
import { companyNotFound } from "~/features/companies/company-not-found";
import { startPlacement } from "~/features/placements/from-application.server";
import { formAction } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { done, goTo, orNotFound, type Destination } from "~/http/responses.server";
import { href } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { SubmitOrCancel } from "~/ui/form/submit-or-cancel";
import { Dialog } from "~/ui/layout/dialog";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

const requireEnquirer = signInFirst({
  kind: "info",
  title: "Sign in to send an enquiry",
  text: "We will bring you straight back.",
});

function alreadyAsked(id: string): Destination {
  const title = "You have already sent this company an enquiry.";
  return {
    to: href("/account/applications/:id", id),
    notice: { kind: "info", title, text: "You can write to them again here." },
  };
}

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireEnquirer(args);
  const [found, earlierCvs, joined] = await Promise.all([
    findWelcome(actor, args.params.slug ?? ""),
    listEarlierCvs(actor),
    findOwnSchool(actor.id),
  ]);
  const welcome = orNotFound(found, companyNotFound);
  if (actor.school) throw goTo({ to: href("/school/encounters/ask/:slug", welcome.company.slug) });
  if (welcome.enquiryId) throw goTo(alreadyAsked(welcome.enquiryId));
  const { firstName, lastName, email } = actor;
  const { ageBand } = welcome;
  return {
    welcome,
    earlierCvs,
    applicant: { firstName, lastName, email, ageBand, teacherEmail: joined?.teacherEmail },
  };
}

export const handle = page<typeof loader>(({ welcome }) => ({
  title: `Ask ${welcome.company.name}`,
  noindex: true,
}));

export const action = formAction(requireEnquirer, {
  schema: enquiryForm,
  files: { cv: "cv" },
  around: (actor, value, run, { slug = "" }) =>
    withBuiltCv(actor, value, run, () => findWelcome(actor, slug)),
  async run({ actor, params: { slug = "" }, value }) {
    const enquiry = await enquire(actor, slug, value, new Date());
    if (enquiry.alreadyAsked) return alreadyAsked(enquiry.id);
    await startPlacement(enquiry.id, new Date());
    return done(await landingAfterSending(actor, enquiry.id), "Enquiry sent");
  },
});

export default function Enquire(): ReactNode {
  const data = useLoaderData<typeof loader>();
  const { company, kinds, barrier } = data.welcome;
  const companyPath = href("/company/:slug", company.slug);

  return (
    <Dialog title={`Ask ${company.name}`} closeTo={companyPath}>
      {barrier && (
        <Callout tone="warning" title={barrierMessages[barrier]}>
          {barrier !== "business" && <Link to="/careers">See what is open to you</Link>}
        </Callout>
      )}
      <Form
        id="enquire"
        files
        defaults={{ ...data.applicant, kind: kinds.length === 1 ? kinds[0] : undefined }}
        onlyIf={!barrier}
      >
        <EnquiryFields {...data} />
        <SubmitOrCancel busy="Sending..." cancelTo={companyPath}>
          Send enquiry
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
