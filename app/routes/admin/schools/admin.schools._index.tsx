import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { deleteSchool } from "~/features/placements/change-school.server";
import {
  approveSchool,
  findSchool,
  listSchools,
  type SchoolRow,
} from "~/features/schools/console/schools.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import { Conflict } from "~/lib/errors";
import * as field from "~/lib/forms/fields";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { Badge } from "~/ui/content/badge";
import { EmptyState } from "~/ui/content/empty-state";
import { Table, type Column } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";
import type { Serialized } from "~/lib/serialized";

export const handle = page({ title: "Schools" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return { schools: await listSchools(parsePage(queryOf(args.request).get("page"))) };
}

export const action = formActions(requireAdmin, {
  approve: {
    schema: z.object({ id: field.id, email: field.email() }),
    async run({ actor, value }) {
      await approveSchool(actor.id, value.id, value.email, new Date());
      return done("/admin/schools", "School approved");
    },
  },
  refuse: {
    schema: z.object({ id: field.id }),
    async run({ actor, value }) {
      if (orNotFound(await findSchool(value.id)).approvedAt)
        throw new Conflict("That school has been approved since.");
      await deleteSchool(actor.id, value.id, new Date());
      return done("/admin/schools", "Request refused");
    },
  },
});

const columns: Column<Serialized<SchoolRow>>[] = [
  {
    header: "School",
    cell: ({ id, name, town, urn }) => (
      <>
        <Link to={href("/admin/schools/:id", id)}>{name}</Link>
        <div className="quiet small">
          {urn ? [town, `URN ${urn}`].filter(Boolean).join(", ") : "Typed in"}
        </div>
      </>
    ),
  },
  {
    header: "Lead",
    cell: ({ staff: [lead] }) =>
      lead?.role === "lead" ? (
        <>
          {lead.name} {lead.hasLapsed && <Badge tone="warning">No access</Badge>}
          <div className="quiet small">{lead.email}</div>
        </>
      ) : (
        <Badge tone="warning">No lead</Badge>
      ),
  },
  { header: "Pupils", cell: ({ pupils }) => pupils },
  {
    header: "Status",
    cell: ({ id, name, approvedAt, staff: [lead] }) =>
      approvedAt ? (
        `Approved ${formatDate(approvedAt)}`
      ) : (
        <div className="cluster">
          <ActionButton id={`approve:${id}`} values={{ id, email: lead?.email ?? "" }} small>
            Approve<span className="visually-hidden">: {name}</span>
          </ActionButton>
          <ActionButton id={`refuse:${id}`} values={{ id }} variant="quiet" small>
            Refuse<span className="visually-hidden">: {name}</span>
          </ActionButton>
        </div>
      ),
  },
];

export default function Schools(): ReactNode {
  const { schools } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Schools"
        intro="You approve a school once, and its lead lets colleagues in. First check the lead's address with the school, on a number from its own website."
      />
      <div className="cluster">
        <ButtonLink to="/admin/schools/new">Add a school</ButtonLink>
      </div>
      {schools.total > 0 ? (
        <Table caption="Schools" rows={schools.items} columns={columns} />
      ) : (
        <EmptyState title="No school is here yet" icon="people">
          <p>Add one yourself, or wait for a teacher to ask.</p>
        </EmptyState>
      )}
      <Pager page={schools} />
    </>
  );
}
