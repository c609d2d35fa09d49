import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { askForm } from "~/features/schools/school-forms";
import {
  askForSchool,
  findAsked,
  listSchoolChoices,
} from "~/features/schools/staff/ask-for-school.server";
import { withdrawRequests } from "~/features/schools/staff/join-staff.server";
import { formActions } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, goTo } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { Callout } from "~/ui/content/callout";
import { SelectField } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { ActionButton, SubmitRow } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { isChild } from "~/features/accounts/account";

export const handle = page({ title: "Bring your school here", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  if (actor.school) throw goTo({ to: "/school" });
  const asked = await findAsked(actor);
  return { asked, choices: asked ? [] : await listSchoolChoices(), isChild: isChild(actor) };
}

export const action = formActions(requireActor, {
  ask: {
    schema: askForm,
    async run({ actor, value }) {
      await askForSchool(actor, value, new Date());
      return done("/school/join", "Request sent");
    },
  },
  withdraw: {
    schema: field.noFields,
    async run({ actor }) {
      await withdrawRequests(actor.id);
      return done("/school/join", "Request withdrawn");
    },
  },
});

const waits = {
  "with-admin": (school: string) => ({
    title: `We are checking that you work at ${school}`,
    text: "We will email you when that is done. Meanwhile, pupils can give your address when they apply.",
  }),
  "with-lead": (school: string) => ({
    title: `We have asked the lead of ${school} to let you in`,
    text: "We will email you when they answer.",
  }),
  lapsed: (school: string) => ({
    title: `Your account has changed since ${school} let you in`,
    text: "Ask its lead to invite your new address. If you are the lead, use our contact page.",
  }),
};

export default function JoinSchool(): ReactNode {
  const { asked, choices, isChild } = useLoaderData<typeof loader>();
  const wait = asked && waits[asked.state](asked.school);
  return (
    <div className="container-narrow page stack">
      <PageHeader title="Bring your school here" intro="For the staff of a school or college." />
      {isChild && <Callout title="Are you a pupil? Ask your teacher for your school's link." />}
      {wait && (
        <Callout title={wait.title}>
          <p>{wait.text}</p>
        </Callout>
      )}
      {asked && asked.state !== "lapsed" && (
        <ActionButton id="withdraw" variant="secondary">
          Withdraw my request
        </ActionButton>
      )}
      <Form id="ask" className="card form" onlyIf={!asked && !isChild}>
        <p>
          To keep children safe, we check each school once. If yours is here already, we ask its
          lead instead. Both are quickest if you have signed in with your school address.
        </p>
        {choices.length > 0 && (
          <SelectField
            name="choice"
            label="Your school"
            options={choices}
            placeholder="It is not in this list"
            optional
          />
        )}
        <TextField
          name="name"
          label={choices.length > 0 ? "Or type its name" : "Your school's name"}
          autoComplete="off"
          optional={choices.length > 0}
        />
        <SubmitRow busy="Sending...">Send my request</SubmitRow>
      </Form>
    </div>
  );
}
