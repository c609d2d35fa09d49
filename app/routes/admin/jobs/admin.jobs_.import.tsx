import type { ReactNode } from "react";
import { UploadSheet } from "~/features/spreadsheets/upload-sheet";
import { mostAdverts } from "~/features/sources/source";
import { jobImporter } from "~/features/sources/spreadsheet/import-jobs.server";
import { jobTemplate } from "~/features/sources/spreadsheet/job-columns";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireAdmin } from "~/http/guards.server";
import { uploadHandler } from "~/http/imports.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Import jobs" });

export const loader = guardOnly(requireAdmin);

export const action = formAction(requireAdmin, uploadHandler(jobImporter, "/admin/jobs/import"));

export default function ImportJobs(): ReactNode {
  return (
    <>
      <PageHeader
        intro="Add jobs from a spreadsheet. You check every row before anything is saved."
        back={{ to: "/admin/sources", label: "Sources" }}
      />
      <UploadSheet mostRows={mostAdverts} template="/admin/jobs/import/template.csv">
        <p>
          A row of headings, then a row for each job, with its title, employer, place and a link to
          apply. These columns are read, in any order and under their usual names:{" "}
          {jobTemplate.join(", ")}.
        </p>
        <p>
          To put a job on a member's page, give that page's address under Company page. Importing a
          corrected file changes the jobs that it added before.
        </p>
      </UploadSheet>
    </>
  );
}
