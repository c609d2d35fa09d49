import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { jobsFeedLink } from "~/features/feeds/feed-links";
import { JobResultList } from "~/features/jobs/search/job-results";
import {
  activeFilters,
  allJobs,
  filtersOf,
  jobSearchPath,
  parseJobSearch,
  suitedTo,
} from "~/features/jobs/search/job-search";
import { JobSearchForm } from "~/features/jobs/search/job-search-form";
import { describeJobSearch } from "~/features/jobs/search/job-search-labels";
import { withPlaceFromWords } from "~/features/jobs/search/place-in-words.server";
import { searchJobs } from "~/features/jobs/search/search-jobs.server";
import { listSectors } from "~/features/site/sectors.server";
import { findActor } from "~/http/guards.server";
import { readStart } from "~/http/start.server";
import { queryOf } from "~/lib/href";
import { site } from "~/site";
import { page } from "~/ui/layout/page";
import { ButtonLink } from "~/ui/links/link";
import { useViewer } from "~/ui/root-data";

export async function loader(args: LoaderFunctionArgs) {
  const { search: asked, ignored } = parseJobSearch(queryOf(args.request), await listSectors());
  const start = readStart(args.request);
  const placed = await withPlaceFromWords(asked, start?.from);
  const near = placed.near ?? (placed.by && start?.from) ?? null;
  const search = suitedTo({ ...placed, near }, (await findActor(args))?.ageBand);
  const results = await searchJobs(search, new Date());
  return { search, ignored, results, from: start?.from ?? null };
}

export const handle = page<typeof loader>(({ search, results }) => {
  const filtered = activeFilters(search).length > 0;
  return {
    title: filtered ? `Careers: ${describeJobSearch(search)}` : "Careers",
    description: `Jobs, apprenticeships and internships with the makers of ${site.region}. Search by skill, sector or distance from home.`,
    canonical: filtered ? undefined : jobSearchPath({ ...allJobs, page: results.jobs.page }),
    noindex: filtered,
    feeds: [jobsFeedLink(search)],
  };
});

export default function Careers(): ReactNode {
  const { search, ignored, results, from } = useLoaderData<typeof loader>();
  return (
    <>
      <div className="band careers-hero">
        <div className="container stack">
          <h1>Careers</h1>
          <p className="lead">{`Jobs and apprenticeships with the makers of ${site.region}.`}</p>
          <JobSearchForm search={search} results={results} />
        </div>
      </div>
      <div className="container stack-large careers-results">
        <JobResultList
          search={search}
          ignored={ignored}
          results={results}
          from={from}
          actions={
            <ButtonLink
              to={jobSearchPath(filtersOf(search), "/account/alerts/new")}
              variant="quiet"
              rel="nofollow"
              small
              icon="bell"
            >
              Get alerts
            </ButtonLink>
          }
        />
        <SignUpPrompt />
      </div>
    </>
  );
}

function SignUpPrompt(): ReactNode {
  if (useViewer()) return null;
  return (
    <section className="card spread">
      <div className="stack-small">
        <h2>Ready to find your dream job?</h2>
        <p>An account is free and needs no password. Use it to apply, and to see every reply.</p>
      </div>
      <div className="cluster">
        <ButtonLink to="/signup/personal">Create Account</ButtonLink>
        <ButtonLink to="/login" variant="secondary">
          Sign In
        </ButtonLink>
      </div>
    </section>
  );
}
