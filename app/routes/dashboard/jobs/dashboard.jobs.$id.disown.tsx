import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { disownAdvert } from "~/features/sources/employers.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { jobListPath, requireOwnJob } from "~/screens/dashboard/own-job.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Not our job" });

export async function loader(args: LoaderFunctionArgs) {
  const { title, sourceName } = await requireOwnJob(args);
  return { title, sourceName: orNotFound(sourceName), list: jobListPath(args.request) };
}

export const action = formAction(requireMember, {
  async run({ actor, params: { id = "" }, request }) {
    await disownAdvert(asEditor(actor), id);
    return done(jobListPath(request), "That job is off your page");
  },
});

export default function DisownJob(): ReactNode {
  const { title, sourceName, list } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Is ${title} not yours?`} closeTo={list} confirm="It is not ours">
      <p>{`It came from ${sourceName}. We will take it off your page for good, and show it with no employer's name.`}</p>
    </ConfirmDialog>
  );
}
