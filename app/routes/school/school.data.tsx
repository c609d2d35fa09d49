import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { requireStaff } from "~/http/guards.server";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Your school's data" });

export async function loader(args: LoaderFunctionArgs) {
  return { isLead: (await requireStaff(args)).school.role === "lead" };
}

export default function SchoolData(): ReactNode {
  const { isLead } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Your school's data"
        intro={`We delete a pupil's record ${plural(retention.leftPupilMonths, "month")} after they leave. If nobody opens the school for ${plural(retention.unusedSchoolMonths, "month")}, we warn you and then delete it all.`}
      />
      <section className="card stack">
        <h2>Download everything</h2>
        <p>One file, with your roll and all its records. We log who downloads it.</p>
        <div className="cluster">
          <ButtonLink to="/school/data.json">Download the school's data</ButtonLink>
        </div>
      </section>
      <section className="card stack">
        <h2>Delete the school</h2>
        <p>Only the lead can do this, and it cannot be undone.</p>
        {isLead && (
          <div className="cluster">
            <ButtonLink to="/school/data/delete" variant="danger">
              Delete the school
            </ButtonLink>
          </div>
        )}
      </section>
      <Outlet />
    </>
  );
}
