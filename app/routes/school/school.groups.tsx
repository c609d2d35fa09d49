import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { matchJoiner, turnJoinerAway } from "~/features/placements/change-school.server";
import { GroupFields } from "~/features/schools/groups/group-fields";
import { describeWeek } from "~/features/schools/groups/group-week";
import { listGroups, makeGroup } from "~/features/schools/groups/groups.server";
import { JoinerTable, MatchAllButton } from "~/features/schools/joining/joiner-table";
import { listJoiners } from "~/features/schools/joining/match-pupil.server";
import { groupForm, matchAllForm, matchForm } from "~/features/schools/school-forms";
import { formActions } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import * as field from "~/lib/forms/fields";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { Table } from "~/ui/content/table";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

const to = "/school/groups";

export const handle = page({ title: "Groups" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  const now = new Date();
  return {
    groups: await listGroups(schoolId, now),
    joiners: await listJoiners(schoolId, parsePage(queryOf(args.request).get("page")), now),
  };
}

export const action = formActions(requireStaff, {
  group: {
    schema: groupForm,
    async run({ actor, value }) {
      const id = await makeGroup(actor, value, new Date());
      return done(href("/school/groups/:id", id), "Group made");
    },
  },
  match: {
    schema: matchForm,
    async run({ actor, value }) {
      await matchJoiner(actor, value.id, value.pupilId, new Date());
      return done(to, "Pupil matched");
    },
  },
  matchAll: {
    schema: matchAllForm,
    async run({ actor, value }) {
      for (const [id, pupilId] of value.matches) await matchJoiner(actor, id, pupilId, new Date());
      return done(to, `${plural(value.matches.length, "pupil")} matched`);
    },
  },
  refuse: {
    schema: z.object({ id: field.id }),
    async run({ actor, value }) {
      await turnJoinerAway(actor, value.id, new Date());
      return done(to, "They have been turned away");
    },
  },
});

export default function Groups(): ReactNode {
  const { groups, joiners } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Groups"
        intro="A group has a week for work experience, and a link by which pupils join your school."
      />
      {joiners.total > 0 && (
        <section className="stack-small">
          <h2>Who are these?</h2>
          <p>They used a link, but their address is not on your roll. Match only those you know.</p>
          <JoinerTable joiners={joiners.items} />
          <MatchAllButton joiners={joiners.items} />
          <Pager page={joiners} />
        </section>
      )}
      {groups.length > 0 && joiners.total > 0 && <h2>Your groups</h2>}
      {groups.length > 0 && (
        <Table
          caption="Your groups"
          rows={groups}
          columns={[
            {
              header: "Group",
              cell: ({ id, name }) => <Link to={href("/school/groups/:id", id)}>{name}</Link>,
            },
            {
              header: "Who is in it",
              cell: ({ year }) => (year ? `All of Year ${year}` : "Those who join"),
            },
            { header: "Week", cell: describeWeek },
            {
              header: "Link",
              cell: ({ link }) => (link ? `Works until ${formatDate(link.expiresAt)}` : "Expired"),
            },
          ]}
        />
      )}
      <Link to="/school/groups/accounts">See who has joined, or undo a match</Link>
      <Form id="group" className="card form">
        <h2>Make a group</h2>
        <GroupFields />
        <SubmitRow busy="Making...">Make the group</SubmitRow>
      </Form>
      <Outlet />
    </>
  );
}
