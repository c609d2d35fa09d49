import type { ReactNode } from "react";
import { templateHeadings } from "~/features/imports/company-columns";
import { companyImporter } from "~/features/imports/company-list.server";
import { mostRows } from "~/features/spreadsheets/sheet";
import { UploadSheet } from "~/features/spreadsheets/upload-sheet";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireAdmin } from "~/http/guards.server";
import { uploadHandler } from "~/http/imports.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Import companies" });

export const loader = guardOnly(requireAdmin);

export const action = formAction(
  requireAdmin,
  uploadHandler(companyImporter, "/admin/companies/import"),
);

export default function ImportCompanies(): ReactNode {
  return (
    <>
      <PageHeader
        intro="Add a list of companies from a spreadsheet. You check every row before anything is saved."
        back={{ to: "/admin/companies", label: "Companies" }}
      />
      <UploadSheet mostRows={mostRows} template="/admin/companies/import/template.csv">
        <p>
          A row of headings, then a row for each company. Only the name is needed. These columns are
          read, in any order and under their usual names: {templateHeadings.join(", ")}. Lists from
          Companies House and the Charity Commission are understood, and you can say what any other
          column holds.
        </p>
        <p>
          Everything that you import is public, so leave out people's own phone numbers, email
          addresses and home addresses.
        </p>
      </UploadSheet>
    </>
  );
}
