import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyList } from "~/features/imports/company-columns";
import { ImportChoicesForm } from "~/features/imports/import-choices";
import { importTimeout, previewImport } from "~/features/imports/import-companies.server";
import { choicesForm } from "~/features/imports/import-forms";
import {
  mostSectorsOffered,
  outcomeLabels,
  readAs,
  type Outcome,
} from "~/features/imports/import-preview";
import { PreviewTable } from "~/features/imports/preview-table";
import {
  chooseColumns,
  findImport,
  finishImport,
  saveChoices,
} from "~/features/imports/uploaded-import.server";
import { ColumnChoices } from "~/features/spreadsheets/column-choices";
import { columnsForm } from "~/features/spreadsheets/columns-form";
import { NotRead } from "~/features/spreadsheets/upload-sheet";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done, goTo, orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { href, pathOf, queryOf, withSuffix } from "~/lib/href";
import { pageOf, parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { Callout } from "~/ui/content/callout";
import { Stat } from "~/ui/content/stat";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Check the import" });

const pageSize = 50;
const start = "/admin/companies/import";
const outcomes = Object.keys(outcomeLabels) as Outcome[];
const headings: Record<Outcome | "check", string> = {
  new: "New rows",
  filled: "Rows that add to a page",
  duplicate: "Duplicate rows",
  dissolved: "Dissolved rows",
  wrong: "Wrong rows",
  leftOut: "Left out rows",
  check: "Rows to check",
};
const fieldsForm = columnsForm(companyList);
const updated = { kind: "success", title: "Preview updated" } as const;
const gone: ErrorPage = {
  title: "This preview has expired",
  backTo: start,
  backLabel: "Upload the file again",
};

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const { id = "" } = args.params;
  const upload = orNotFound(await findImport(id), gone);
  if (upload.imported !== null) {
    throw goTo({ to: start, notice: { kind: "info", title: "That file is imported." } });
  }
  const { fileName, list, choices } = upload;

  const query = queryOf(args.request);
  const show = [...outcomes, "check" as const].find((each) => each === query.get("show"));
  const { summary, rows } = await previewImport(list, choices);
  const shown = rows.filter(({ outcome, needsLook }) =>
    show === "check" ? needsLook : !show || outcome === show,
  );
  return {
    here: href("/admin/companies/import/:id", id),
    fileName,
    columns: list.columns,
    choices,
    show,
    summary: { ...summary, unknownSectors: summary.unknownSectors.slice(0, mostSectorsOffered) },
    rows: pageOf(shown, parsePage(query.get("page")), pageSize),
  };
}

export function action(args: ActionFunctionArgs) {
  const { id = "" } = args.params;
  return formActions(requireAdmin, {
    choices: {
      schema: choicesForm,
      timeoutMs: importTimeout,
      async run({ actor, request, value }) {
        if (value.intent === "preview") {
          await saveChoices(id, value);
          const row = value.leaveOut ?? value.putBack;
          return { to: withSuffix(pathOf(request), row ? `#row-${row}` : ""), notice: updated };
        }
        const imported = await finishImport(actor.id, id, value);
        return done("/admin/companies", `Imported ${plural(imported, "company")}`);
      },
    },
    columns: {
      schema: fieldsForm,
      async around(_, fields) {
        await chooseColumns(id, fields);
        return { to: href("/admin/companies/import/:id", id), notice: updated };
      },
    },
  })(args);
}

export default function ImportPreview(): ReactNode {
  const { here, fileName, columns, choices, show, summary, rows } = useLoaderData<typeof loader>();
  const { counts, toCheck, unread } = summary;
  const hasRows = outcomes.some((outcome) => counts[outcome] > 0);
  return (
    <>
      <PageHeader
        title="Check the import"
        intro={`Nothing from ${fileName} has been saved yet.`}
        back={{ to: start, label: "Choose another file" }}
      />
      {hasRows && (
        <div className="stats">
          {outcomes
            .filter((outcome) => outcome !== "filled" || counts.filled > 0)
            .map((outcome) => (
              <Stat
                key={outcome}
                label={outcomeLabels[outcome]}
                value={counts[outcome]}
                to={counts[outcome] > 0 ? withSuffix(here, `?show=${outcome}#rows`) : undefined}
              />
            ))}
        </div>
      )}
      <ColumnChoices kind={companyList} columns={columns} />
      <NotRead parts={unread} />
      {toCheck > 0 && (
        <Callout
          tone="warning"
          title={`${plural(toCheck, "row has", "rows have")} something to check`}
        >
          <p>
            <Link to={withSuffix(here, "?show=check#rows")}>Read the notes</Link> before you import.
          </p>
        </Callout>
      )}
      {hasRows && counts.new + counts.filled === 0 && (
        <Callout title="There is nothing new to import">
          <p>
            See why below, or <Link to={start}>choose another file</Link>.
          </p>
        </Callout>
      )}
      {hasRows && (
        <ImportChoicesForm
          key={readAs(columns)}
          summary={summary}
          choices={choices}
          readAs={readAs(columns)}
        >
          <div className="spread">
            <h2 id="rows">{show ? headings[show] : "Every row"}</h2>
            {show && <Link to={withSuffix(here, "#rows")}>Show every row</Link>}
          </div>
          <PreviewTable rows={rows.items} />
          <Pager page={rows} />
        </ImportChoicesForm>
      )}
    </>
  );
}
