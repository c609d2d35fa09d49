import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { describeCounts, outcomeLabels } from "~/features/sources/source";
import {
  importJobs,
  jobImporter,
  previewJobs,
} from "~/features/sources/spreadsheet/import-jobs.server";
import { jobSheet } from "~/features/sources/spreadsheet/job-columns";
import { previewOf } from "~/features/spreadsheets/importer";
import { PreviewRows, PreviewSummary } from "~/features/spreadsheets/preview";
import { finishImport, importTimeout } from "~/features/spreadsheets/uploads.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { columnsHandler, requireUpload } from "~/http/imports.server";
import { done } from "~/http/responses.server";
import { checkbox } from "~/lib/forms/fields";
import { queryOf } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Check the import" });

const start = "/admin/jobs/import";

export async function loader(args: LoaderFunctionArgs) {
  const key = { actorId: (await requireAdmin(args)).id, id: args.params.id ?? "" };
  const upload = await requireUpload(jobImporter, key, start);
  const { rows, changes, toClose, vanished, records } = await previewJobs(upload.list, new Date());
  return {
    preview: previewOf(upload, outcomeLabels, rows, queryOf(args.request)),
    jobs: rows.filter(({ outcome }) => outcome === "new" || outcome === "changed").length,
    missing: vanished.length,
    hasNews:
      changes.length + toClose.length + vanished.length > 0 || records.some(({ spare }) => spare),
  };
}

export const action = formActions(requireAdmin, {
  import: {
    schema: z.object({ closeMissing: checkbox }),
    timeoutMs: importTimeout,
    async run({ actor, params: { id = "" }, value }) {
      let notice = "That file is imported";
      await finishImport(jobImporter, { actorId: actor.id, id }, async ({ list }) => {
        const { counts } = await importJobs(actor.id, list, value.closeMissing, new Date());
        notice = `Imported: ${describeCounts(counts)}`;
        return counts.new + counts.changed;
      });
      return done("/admin/jobs", notice);
    },
  },
  columns: columnsHandler(jobImporter, start),
});

export default function JobImportPreview(): ReactNode {
  const { preview, jobs, missing, hasNews } = useLoaderData<typeof loader>();
  return (
    <>
      <PreviewSummary preview={preview} format={jobSheet} start={start} />
      <Form id="import" className="form card" onlyIf={preview.counts.length > 0 && hasNews}>
        <p>
          Each job is public at once. Wrong rows are left out, and you can correct the file and
          import it again.
        </p>
        {missing > 0 && (
          <Checkbox
            name="closeMissing"
            label={`Close the ${plural(missing, "job")} from earlier files that this one does not have`}
          />
        )}
        <Submit intent="import" busy="Importing...">{`Import ${plural(jobs, "job")}`}</Submit>
      </Form>
      <PreviewRows preview={preview} noun="Job" labels={outcomeLabels} />
    </>
  );
}
