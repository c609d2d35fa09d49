import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { choicesForm, readChoices } from "~/features/imports/choices-form.server";
import { companyList } from "~/features/imports/company-columns";
import { companyImporter } from "~/features/imports/company-list.server";
import { ImportChoicesForm, RowButton } from "~/features/imports/import-choices";
import { importCompanies } from "~/features/imports/import-companies.server";
import { planImport } from "~/features/imports/import-plan.server";
import { mostSectorsOffered, outcomeLabels, readAs } from "~/features/imports/import-preview";
import { previewOf } from "~/features/spreadsheets/importer";
import { PreviewRows, PreviewSummary } from "~/features/spreadsheets/preview";
import { finishImport, importTimeout, saveChoices } from "~/features/spreadsheets/uploads.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { columnsHandler, requireUpload } from "~/http/imports.server";
import { done } from "~/http/responses.server";
import { pathOf, queryOf, withSuffix } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Check the import" });

const start = "/admin/companies/import";

export async function loader(args: LoaderFunctionArgs) {
  const key = { actorId: (await requireAdmin(args)).id, id: args.params.id ?? "" };
  const upload = await requireUpload(companyImporter, key, start);
  const { summary, rows } = await planImport(upload.list, upload.choices);
  return {
    preview: previewOf(upload, outcomeLabels, rows, queryOf(args.request)),
    choices: upload.choices,
    summary: { ...summary, unknownSectors: summary.unknownSectors.slice(0, mostSectorsOffered) },
  };
}

export const action = formActions(requireAdmin, {
  choices: {
    schema: choicesForm,
    timeoutMs: importTimeout,
    async run({ actor, request, params: { id = "" }, value }) {
      const key = { actorId: actor.id, id };
      if (value.intent === "preview") {
        await saveChoices(companyImporter, key, (upload) => readChoices(upload, value));
        const row = value.leaveOut ?? value.putBack;
        return done(withSuffix(pathOf(request), row ? `#row-${row}` : ""), "Preview updated");
      }
      const imported = await finishImport(companyImporter, key, async (upload) => {
        const by = { actorId: actor.id, importId: id };
        const plan = await importCompanies(by, upload.list, await readChoices(upload, value));
        return plan.companies.length + plan.fillings.length;
      });
      return done("/admin/companies", `Imported ${plural(imported, "company")}`);
    },
  },
  columns: columnsHandler(companyImporter, start),
});

export default function CompanyImportPreview(): ReactNode {
  const { preview, choices, summary } = useLoaderData<typeof loader>();
  const columns = readAs(preview.columns);
  return (
    <>
      <PreviewSummary preview={preview} format={companyList} start={start} />
      {preview.counts.length > 0 && (
        <ImportChoicesForm key={columns} summary={summary} choices={choices} readAs={columns}>
          <PreviewRows preview={preview} noun="Company" labels={outcomeLabels} button={RowButton} />
        </ImportChoicesForm>
      )}
    </>
  );
}
