import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { removeFromStaff } from "~/features/placements/change-school.server";
import { addStaffAsAdmin, findSchool } from "~/features/schools/console/schools.server";
import { StaffTable } from "~/features/schools/staff/staff-tables";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { ActionButton, SubmitRow } from "~/ui/form/submit";
import { EmailField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return { school: orNotFound(await findSchool(args.params.id ?? "")) };
}

export const handle = page<typeof loader>(({ school }) => ({ title: school.name }));

export const action = formActions(requireAdmin, {
  add: {
    schema: z.object({ email: field.email("Enter their email address."), isLead: field.checkbox }),
    async run({ actor, params: { id = "" }, value }) {
      await addStaffAsAdmin(actor.id, id, value, new Date());
      return done(href("/admin/schools/:id", id), "Staff changed");
    },
  },
  remove: {
    schema: z.object({ accountId: field.id }),
    async run({ actor, params: { id = "" }, value }) {
      await removeFromStaff(actor.id, id, value.accountId);
      return done(href("/admin/schools/:id", id), "Colleague removed");
    },
  },
});

export default function School(): ReactNode {
  const { id, name, pupils, staff, approvedAt } = useLoaderData<typeof loader>().school;
  return (
    <>
      <PageHeader
        title={name}
        intro={approvedAt ? `${plural(pupils, "pupil")} on its roll.` : "Waiting to be approved."}
        back={{ to: "/admin/schools", label: "Schools" }}
      />
      <StaffTable
        staff={staff}
        actions={({ id: accountId, name }) => (
          <ActionButton id={`remove:${accountId}`} values={{ accountId }} variant="quiet" small>
            Remove<span className="visually-hidden">: {name}</span>
          </ActionButton>
        )}
      />
      <Form id="add" className="card form" onlyIf={approvedAt !== null}>
        <h2>Add somebody, or change the lead</h2>
        <EmailField
          label="Their email address"
          hint="Check it with the school first. They will see every pupil."
          autoComplete="off"
        />
        <Checkbox name="isLead" label="Make them the lead" />
        <SubmitRow>Save</SubmitRow>
      </Form>
      <div className="cluster">
        <ButtonLink to={href("/admin/schools/:id/delete", id)} variant="quiet">
          Delete the school
        </ButtonLink>
      </div>
      <Outlet />
    </>
  );
}
