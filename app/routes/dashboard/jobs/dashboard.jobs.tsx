import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { countOwnJobs, listOwnJobs } from "~/features/jobs/editing/list-own-jobs.server";
import { OwnJobList, parseJobState } from "~/features/jobs/editing/own-job-list";
import { requireMember } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Your jobs" });

export async function loader(args: LoaderFunctionArgs) {
  const { companyId } = (await requireMember(args)).membership;
  const query = queryOf(args.request);
  const state = parseJobState(query.get("state"));
  const now = new Date();
  const [jobs, counts, profile] = await Promise.all([
    listOwnJobs(companyId, { state, page: parsePage(query.get("page")) }, now),
    countOwnJobs(companyId, now),
    findProfile(companyId),
  ]);
  return { jobs, counts, state, approved: profile?.review === "approved" };
}

export default function Jobs(): ReactNode {
  return (
    <>
      <PageHeader title="Jobs">
        <ButtonLink to="/dashboard/jobs/new" icon="plus">
          Post a job
        </ButtonLink>
      </PageHeader>
      <OwnJobList {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
