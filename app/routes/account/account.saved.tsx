import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { listSavedJobs, removeSavedJob } from "~/features/alerts/saved-jobs.server";
import { SavedList } from "~/features/alerts/saved-list";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { pathOf, queryOf, withQuery } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink } from "~/ui/links/link";
import { PrintButton } from "~/ui/links/print-button";

export const handle = page({ title: "Saved jobs" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const number = parsePage(queryOf(args.request).get("page"));
  return { saved: await listSavedJobs(actor, number, new Date()) };
}

export const action = formAction(requireActor, {
  schema: z.object({ jobId: field.id }),
  async run({ request, actor, value }) {
    await removeSavedJob(actor, value.jobId);
    return done(withQuery(pathOf(request), { held: null }), "Removed from your saved jobs");
  },
});

export default function SavedJobs(): ReactNode {
  const { saved } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader>{saved.total > 0 && <PrintButton variant="secondary" />}</PageHeader>
      {saved.total > 0 ? (
        <SavedList jobs={saved.items} />
      ) : (
        <EmptyState title="No saved jobs yet" icon="bookmark">
          <p>
            Press Save on a job to keep it here. Unless your emails are off, we will remind you
            before it closes.
          </p>
          <ButtonLink to="/careers">Find a job</ButtonLink>
        </EmptyState>
      )}
      <Pager page={saved} />
    </>
  );
}
