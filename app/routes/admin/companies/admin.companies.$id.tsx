import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { clearFlag } from "~/features/companies/console/clear-flag.server";
import { companyStatus } from "~/features/companies/console/company-status";
import { findCompany } from "~/features/companies/console/find-company.server";
import { setListedByAdmin } from "~/features/companies/console/listed-by-admin.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { longText } from "~/lib/forms/fields";
import { href, withQuery } from "~/lib/href";
import { switchForm } from "~/screens/console/admin-forms";
import { CompanyActions, CompanyAlerts, ListingCard } from "~/screens/console/company-actions";
import { CompanyProfileCard } from "~/screens/console/company-profile-card";
import { recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { RecordPage } from "~/screens/console/record-page";
import { Stat } from "~/ui/content/stat";
import { page } from "~/ui/layout/page";

export const loader = recordPageLoader("company", findCompany);

export const handle = page<typeof loader>(({ record }) => ({ title: record.name }));

export const action = formActions(requireAdmin, {
  restore: restoreHandler("company"),
  flag: {
    schema: z.object({ seen: longText({ label: "The flag", max: 10_000 }) }),
    async run({ params: { id = "" }, actor, value }) {
      await clearFlag(actor.id, id, value.seen);
      return done(href("/admin/companies/:id", id), "Flag cleared");
    },
  },
  listing: {
    schema: switchForm,
    async run({ params: { id = "" }, actor, value }) {
      const listed = value.intent === "on";
      await setListedByAdmin(actor.id, id, listed);
      return done(href("/admin/companies/:id", id), listed ? "Company listed" : "No longer listed");
    },
  },
});

export default function Company(): ReactNode {
  const { record: company, ...history } = useLoaderData<typeof loader>();
  const { id, _count } = company;
  const scope = { company: id };
  return (
    <RecordPage
      type="company"
      list="companies"
      id={id}
      status={companyStatus(company)}
      {...history}
      top={
        <>
          <CompanyAlerts company={company} />
          <div className="stats">
            <Stat label="Jobs" value={_count.jobs} to={withQuery("/admin/jobs", scope)} />
            <Stat label="Stories" value={_count.stories} to={withQuery("/admin/stories", scope)} />
            <Stat
              label="Applications"
              value={_count.applications}
              to={withQuery("/admin/applications", scope)}
            />
            <Stat label="Team" value={_count.members} to={withQuery("/admin/profiles", scope)} />
          </div>
        </>
      }
      actions={<CompanyActions company={company} />}
    >
      <ListingCard company={company} />
      <CompanyProfileCard company={company} />
    </RecordPage>
  );
}
