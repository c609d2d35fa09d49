import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { moveImportedRows } from "~/features/imports/move-imported-rows.server";
import { runTimeout } from "~/features/sources/drop-adverts.server";
import { requireCompany } from "~/features/sources/feeds.server";
import { findPageToMerge, mergePages } from "~/features/sources/merge-pages.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { line } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { recordLoader } from "~/screens/console/loaders.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { TextField } from "~/ui/form/text-field";
import { Dialog } from "~/ui/layout/dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Merge this page into another" });

export const loader = recordLoader(findPageToMerge);

export const action = formAction(requireAdmin, {
  schema: z.object({
    company: line({ label: "The page to keep", max: 300, missing: "Enter the page to keep." }),
  }),
  timeoutMs: runTimeout,
  async run({ params: { id = "" }, actor, value }) {
    const intoId = await requireCompany(value.company, id);
    await mergePages(actor.id, id, intoId);
    await moveImportedRows(id, intoId);
    return done(href("/admin/companies/:id", intoId), "Pages merged");
  },
});

export default function MergePage(): ReactNode {
  const { name, counts, obstacle } = useLoaderData<typeof loader>();

  if (obstacle) {
    return (
      <Dialog title={`${name} cannot be merged into another page`}>
        <p>{obstacle}</p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog title={`Merge ${name} into another page`} confirm="Merge pages">
      <p>
        {`Its ${plural(counts.job, "job")}, ${plural(counts.story, "story")} and ${plural(counts.follower, "follower")} move to the page that you keep, and its address leads there. `}
        If that page has no team, it also gains any details that it lacks. The rest of this page
        goes, with any invitation to claim it. This cannot be undone.
      </p>
      <TextField
        name="company"
        label="The page to keep"
        hint="Give the company's name, or the address of its page."
        autoComplete="off"
      />
    </ConfirmDialog>
  );
}
