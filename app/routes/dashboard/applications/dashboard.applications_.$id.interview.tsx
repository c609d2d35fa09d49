import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { messageLimit } from "~/features/applications/application";
import { interviewForm } from "~/features/applications/application-forms";
import { AgeGuidance } from "~/features/applications/application-parts";
import { findReceived } from "~/features/applications/find-application.server";
import { inviteToInterview } from "~/features/applications/messages/interviews.server";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { optionsFrom, SelectField } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitOrCancel } from "~/ui/form/submit-or-cancel";
import { TextArea } from "~/ui/form/text-area";
import { TextField } from "~/ui/form/text-field";
import { Dialog } from "~/ui/layout/dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Invite to interview" });

export async function loader(args: LoaderFunctionArgs) {
  const member = await requireMember(args);
  const { applicant, ageBand, interviewAt } = orNotFound(
    await findReceived(member, args.params.id ?? "", new Date()),
  );
  const { address, town, postcode } = orNotFound(await findProfile(member.membership.companyId));
  return {
    firstName: applicant.firstName,
    ageBand,
    interviewAt,
    // A town alone is not somewhere to meet.
    place: address && [address, town, postcode].filter(Boolean).join(", "),
  };
}

export const action = formAction(requireMember, {
  schema: interviewForm,
  async run({ params: { id = "" }, actor, value }) {
    await inviteToInterview(actor, id, value, new Date());
    return done(href("/dashboard/applications/:id", id), "Invitation sent");
  },
});

const lengths = {
  15: "15 minutes",
  30: "30 minutes",
  45: "45 minutes",
  60: "1 hour",
  120: "2 hours",
};

const message =
  "We would like to meet you. Please reply to say whether this time suits you, and tell us if there is anything that would make it easier to come.";

export default function InviteToInterview(): ReactNode {
  const { firstName, ageBand, interviewAt, place } = useLoaderData<typeof loader>();
  return (
    <Dialog title={`Invite ${firstName} to an interview`}>
      <AgeGuidance ageBand={ageBand} />
      {interviewAt && (
        <p>{`This takes the place of the interview on ${formatDateTime(interviewAt)}.`}</p>
      )}
      <Form id="interview" defaults={{ minutes: 30, place, message }}>
        <div className="form-row">
          <TextField name="startsAt" label="Date and time (UK)" type="datetime-local" />
          <SelectField name="minutes" label="Length" options={optionsFrom(lengths)} />
        </div>
        <TextField name="place" label="Place" hint="An address, or the link for a video call." />
        <TextArea
          name="message"
          label="Message"
          hint="It goes by email, with an entry for their calendar."
          limit={messageLimit}
        />
        <SubmitOrCancel busy="Sending...">Send invitation</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
