import type { ReactNode } from "react";
import { addSchool } from "~/features/schools/console/schools.server";
import { newSchoolForm } from "~/features/schools/school-forms";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Add a school" });

export const loader = guardOnly(requireAdmin);

export const action = formAction(requireAdmin, {
  schema: newSchoolForm,
  async run({ actor, value }) {
    await addSchool(actor.id, value, new Date());
    return done("/admin/schools", "School added", `We have emailed ${value.leadEmail}.`);
  },
});

export default function NewSchool(): ReactNode {
  return (
    <>
      <PageHeader title="Add a school" back={{ to: "/admin/schools", label: "Schools" }} />
      <Form id="school" className="card form">
        <TextField name="name" label="The school's name" autoComplete="off" />
        <TextField
          type="email"
          name="leadEmail"
          label="Its lead's email address"
          hint="Usually the Careers Leader. They lead the school from their next sign-in."
          autoComplete="off"
        />
        <SubmitRow busy="Adding...">Add the school</SubmitRow>
      </Form>
    </>
  );
}
