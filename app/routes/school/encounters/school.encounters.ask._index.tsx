import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listOpenToSchools } from "~/features/encounters/requests/ask-company.server";
import { requireStaff } from "~/http/guards.server";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { Table } from "~/ui/content/table";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Ask an employer" });

export async function loader(args: LoaderFunctionArgs) {
  await requireStaff(args);
  return { hosts: await listOpenToSchools(parsePage(queryOf(args.request).get("page"))) };
}

export default function ChooseEmployer(): ReactNode {
  const { hosts } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Ask an employer"
        intro={hosts.total > 0 && "These are open to visits. Choose one to ask."}
        back={{ to: "/school/encounters", label: "Talks and visits" }}
      />
      {hosts.total === 0 ? (
        <EmptyState title="No employer is open to visits yet" icon="building">
          <p>
            Find one on <Link to="/makers-map">the map</Link> and contact them yourself. Then{" "}
            <Link to="/school/encounters/new">record it here</Link>.
          </p>
        </EmptyState>
      ) : (
        <Table
          caption="Employers that are open to visits"
          rows={hosts.items}
          columns={[
            {
              header: "Employer",
              cell: ({ name, slug }) => (
                <Link to={href("/school/encounters/ask/:slug", slug)}>{name}</Link>
              ),
            },
            { header: "Sector", cell: ({ sector }) => sector },
            { header: "Town", cell: ({ town }) => town },
          ]}
        />
      )}
      <Pager page={hosts} />
    </>
  );
}
