import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { switchForm } from "~/screens/console/admin-forms";
import { clearFlag } from "~/features/companies/console/clear-flag.server";
import { CompanyActions, CompanyAlerts, ListingCard } from "~/screens/console/company-actions";
import { CompanyProfileCard } from "~/screens/console/company-profile-card";
import { findCompany } from "~/features/companies/console/find-company.server";
import { listRegardless } from "~/features/companies/console/list-regardless.server";
import { recordPath } from "~/features/moderation/record";
import { RecordPage } from "~/screens/console/record-page";
import { CountOf } from "~/screens/console/record-parts";
import { companyStanding } from "~/features/moderation/standing";
import { done, recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { longText } from "~/lib/forms/fields";
import { page } from "~/ui/layout/page";

export const loader = recordPageLoader("company", findCompany);

export const handle = page<typeof loader>(({ record }) => ({ title: record.name }));

export const action = formActions(requireAdmin, {
  restore: restoreHandler("company"),
  flag: {
    schema: z.object({ seen: longText({ label: "The flag", max: 10_000 }) }),
    async run({ params: { id = "" }, actor, value }) {
      await clearFlag(actor.id, id, value.seen);
      return done(recordPath("company", id), "Flag cleared");
    },
  },
  listing: {
    schema: switchForm,
    async run({ params: { id = "" }, actor, value }) {
      const listed = value.intent === "on";
      await listRegardless(actor.id, id, listed);
      return done(recordPath("company", id), listed ? "Company listed" : "No longer listed");
    },
  },
});

export default function Company(): ReactNode {
  const { record: company, activity, suspendedFor } = useLoaderData<typeof loader>();
  const { id, _count } = company;
  const scope = { company: id };
  return (
    <>
      <RecordPage
        type="company"
        id={id}
        title={company.name}
        standing={companyStanding(company)}
        activity={activity}
        suspendedFor={suspendedFor}
        top={
          <>
            <CompanyAlerts company={company} />
            <div className="stats">
              <CountOf label="Jobs" value={_count.jobs} list="job" scope={scope} />
              <CountOf label="Stories" value={_count.stories} list="story" scope={scope} />
              <CountOf
                label="Applications"
                value={_count.applications}
                list="application"
                scope={scope}
              />
              <CountOf label="Team" value={_count.members} list="account" scope={scope} />
            </div>
          </>
        }
        actions={<CompanyActions company={company} />}
      >
        <ListingCard company={company} />
        <CompanyProfileCard company={company} />
      </RecordPage>
      <Outlet />
    </>
  );
}
