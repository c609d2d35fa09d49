import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { Table } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { undoMatch } from "~/features/placements/change-school.server";
import { listLinkedAccounts } from "~/features/schools/joining/linked-accounts.server";

export const handle = page({ title: "Pupils' accounts" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  return {
    accounts: await listLinkedAccounts(schoolId, parsePage(queryOf(args.request).get("page"))),
  };
}

export const action = formAction(requireStaff, {
  schema: z.object({ id: field.id }),
  async run({ actor, value }) {
    await undoMatch(actor, value.id);
    return done("/school/groups", "Match undone", "Match the account again, or turn it away.");
  },
});

export default function PupilsAccounts(): ReactNode {
  const { accounts } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Pupils' accounts" back={{ to: "/school/groups", label: "Groups" }} />
      {accounts.total > 0 ? (
        <Table
          caption="Pupils who have joined"
          rows={accounts.items}
          columns={[
            { header: "On your roll", cell: ({ onRoll }) => onRoll },
            { header: "Account", cell: ({ name }) => name },
            { header: "Email", cell: ({ email }) => email },
            {
              header: "Actions",
              hideHeader: true,
              cell: ({ id, onRoll }) => (
                <ActionButton id={`undo:${id}`} values={{ id }} variant="quiet" small>
                  Wrong person<span className="visually-hidden">: {onRoll}</span>
                </ActionButton>
              ),
            },
          ]}
        />
      ) : (
        <EmptyState title="No pupil has joined yet" icon="people">
          <p>Show them a group's link. They do not need an account to be on your roll.</p>
        </EmptyState>
      )}
      <Pager page={accounts} />
    </>
  );
}
