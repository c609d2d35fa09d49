import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { classForm, teacherForm } from "~/features/classes/class-forms";
import { makeClass } from "~/features/classes/classes.server";
import { askToBeTeacher, findTeacherStatus } from "~/features/classes/teachers.server";
import { formActions } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { href } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Make a class link", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  return { standing: await findTeacherStatus(await requireActor(args)) };
}

export const action = formActions(requireActor, {
  ask: {
    schema: teacherForm,
    async run({ actor, value }) {
      await askToBeTeacher(actor, value.school, new Date());
      return done("/placements/classes", "Request sent");
    },
  },
  class: {
    schema: classForm,
    async run({ actor, value }) {
      return done(
        href("/placements/classes/:id", await makeClass(actor, value, new Date())),
        "Class made",
      );
    },
  },
});

export default function Classes(): ReactNode {
  const { standing } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader
        title="Make a class link"
        intro="Pupils who join have your address and your school's week filled in, and you see who has no place yet."
        back={{ to: "/placements", label: "Placements" }}
      />
      {standing === "waiting" && (
        <Callout title="We are checking that you teach there">
          <p>
            We will email you when that is done. Meanwhile, pupils can give your address when they
            apply.
          </p>
        </Callout>
      )}
      <Form id="ask" className="card form" onlyIf={standing === "none"}>
        <p>
          To keep children safe, we check each teacher once. It is quickest if you have signed in
          with your school's address.
        </p>
        <TextField name="school" label="Your school or college" autoComplete="organization" />
        <div className="form-actions">
          <Submit busy="Sending...">Ask to be approved</Submit>
        </div>
      </Form>
      <Form id="class" className="card form" onlyIf={standing === "approved"}>
        <TextField name="name" label="Class" hint="Such as Year 10." />
        <div className="form-row">
          <TextField name="startsOn" label="First day of work experience" type="date" />
          <TextField name="endsOn" label="Last day" type="date" />
        </div>
        <div className="form-actions">
          <Submit busy="Making...">Make the link</Submit>
        </div>
      </Form>
    </div>
  );
}
