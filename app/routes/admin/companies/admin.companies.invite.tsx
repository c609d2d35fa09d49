import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import {
  findUninvited,
  inviteInBulk,
  type Invitee,
} from "~/features/claims/inviting/invite-in-bulk.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDate, minute } from "~/lib/dates";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { CompanyLink } from "~/screens/console/record-parts";
import { Callout } from "~/ui/content/callout";
import { EmptyState } from "~/ui/content/empty-state";
import { Table, type Column } from "~/ui/content/table";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Invite companies" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return findUninvited(new Date());
}

export const action = formAction(requireAdmin, {
  schema: z.object({ seen: z.string("There is nobody to invite.") }),
  timeoutMs: minute,
  async run({ actor, value }) {
    const count = await inviteInBulk(actor.id, value.seen.split(" "), new Date());
    return done("/admin/companies/invite", `${plural(count, "invitation")} sent`);
  },
});

const mostSharingShown = 20;

const columns: Column<Serialized<Invitee>>[] = [
  { header: "Company", cell: (company) => <CompanyLink company={company} /> },
  { header: "Send it to", cell: ({ email }) => <span className="paragraphs">{email}</span> },
  {
    header: "Invited before",
    cell: ({ invitedAt }) => (invitedAt ? `${formatDate(invitedAt)}, now expired` : "No"),
  },
];

export default function InviteCompanies(): ReactNode {
  const { next, reachable, withoutAddress, sharing } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        intro="Tell unclaimed companies that they have a page."
        back={{ to: "/admin/companies", label: "All companies" }}
      />
      {withoutAddress > 0 && (
        <Callout
          title={`${plural(withoutAddress, "company has", "companies have")} no email address`}
        >
          <p>
            If you find one, open the company from{" "}
            <Link to="/admin/companies?show=no-email">this list</Link> and press Invite to claim.
          </p>
        </Callout>
      )}
      {sharing.length > 0 && (
        <Callout
          tone="warning"
          title={`${plural(sharing.length, "company shares", "companies share")} an address with another`}
        >
          <p>
            An address can own only one page, so each of these needs a different one.
            {sharing.length > mostSharingShown && " The rest are shown as you deal with these."}
          </p>
          <ul className="stack-small">
            {sharing.slice(0, mostSharingShown).map(({ id, name, email, sharedWith }) => (
              <li key={id} className="paragraphs">
                <Link to={href("/admin/companies/:id/invite", id)}>{`Invite ${name}`}</Link>
                {` at another address. ${email} is for ${sharedWith}.`}
              </li>
            ))}
          </ul>
        </Callout>
      )}
      <Form id="invite" className="form card" onlyIf={next.length > 0}>
        <input type="hidden" name="seen" value={next.map(({ id }) => id).join(" ")} />
        <p>
          Each company below gets one email, which shows them their page and says how to claim it or
          have it removed.
          {reachable > next.length &&
            ` Another ${reachable - next.length} are offered after these.`}
        </p>
        <SubmitRow busy="Sending...">{`Send ${plural(next.length, "invitation")}`}</SubmitRow>
      </Form>
      {next.length > 0 ? (
        <Table caption="Companies to invite" rows={next} columns={columns} />
      ) : (
        <EmptyState title="Nobody is left to email" icon="mail">
          <p>
            A company comes back here if its invitation expires. To invite it again sooner, open it
            from Companies.
          </p>
        </EmptyState>
      )}
    </>
  );
}
