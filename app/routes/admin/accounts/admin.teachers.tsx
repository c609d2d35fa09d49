import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { approveTeacher, listTeachers, type TeacherRow } from "~/features/classes/teachers.server";
import { closeClassesOf } from "~/features/placements/change-class.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import { email, id } from "~/lib/forms/fields";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import type { Serialized } from "~/lib/serialized";
import { EmptyState } from "~/ui/content/empty-state";
import { Table, type Column } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Teachers" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return { teachers: await listTeachers(parsePage(queryOf(args.request).get("page"))) };
}

export const action = formActions(requireAdmin, {
  approve: {
    schema: z.object({ id, email: email() }),
    async run({ actor, value }) {
      await approveTeacher(actor.id, value.id, value.email, new Date());
      return done("/admin/teachers", "Teacher approved");
    },
  },
  remove: {
    schema: z.object({ id }),
    async run({ actor, value }) {
      await closeClassesOf(actor.id, value.id, new Date());
      return done("/admin/teachers", "They cannot make class links");
    },
  },
});

const columns: Column<Serialized<TeacherRow>>[] = [
  {
    header: "Teacher",
    cell: ({ id, name, email }) => (
      <>
        <Link to={href("/admin/profiles/:id", id)}>{name}</Link>
        <div className="quiet small">{email}</div>
      </>
    ),
  },
  { header: "School", cell: ({ school }) => school },
  {
    header: "Status",
    cell: ({ approvedAt, createdAt }) =>
      approvedAt ? `Approved ${formatDate(approvedAt)}` : `Asked ${formatDate(createdAt)}`,
  },
  {
    header: "Actions",
    hideHeader: true,
    cell: ({ id, email, approvedAt }) => (
      <div className="cluster">
        {!approvedAt && (
          <ActionButton id={`approve:${id}`} values={{ id, email }} small>
            Approve
          </ActionButton>
        )}
        <ActionButton id={`remove:${id}`} values={{ id }} variant="quiet" small>
          {approvedAt ? "Remove, with their classes" : "Refuse"}
        </ActionButton>
      </div>
    ),
  },
];

export default function Teachers(): ReactNode {
  const { teachers } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Teachers"
        intro="An approved teacher can gather pupils with a class link. Check with the school first, on a number from its own website. To stop somebody seeing the pupils who have named them, suspend their account."
      />
      {teachers.total > 0 ? (
        <Table caption="Teachers" rows={teachers.items} columns={columns} />
      ) : (
        <EmptyState title="No teacher has asked yet" icon="people" />
      )}
      <Pager page={teachers} />
    </>
  );
}
