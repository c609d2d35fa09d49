import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ImportChoicesForm } from "~/features/imports/import-choices";
import { importTimeout, previewImport } from "~/features/imports/import-companies.server";
import { choicesForm } from "~/features/imports/import-forms";
import { mostSectorsOffered, type Outcome, outcomeLabels } from "~/features/imports/import-preview";
import { PreviewTable } from "~/features/imports/preview-table";
import { findImport, finishImport, saveChoices } from "~/features/imports/uploaded-import.server";
import { formAction } from "~/http/form/form-action.server";
import { pathOf, requireAdmin } from "~/http/guards.server";
import { goTo, orNotFound } from "~/http/responses.server";
import { pageOf, parsePage } from "~/lib/paging";
import { plural } from "~/lib/text";
import { Callout } from "~/ui/callout";
import { Link } from "~/ui/link";
import { page } from "~/ui/page";
import { PageHeader } from "~/ui/page-header";
import { Pager } from "~/ui/pager";
import { Stat } from "~/ui/stat";

export const handle = page({ title: "Check the import" });

const pageSize = 50;
const start = "/admin/companies/import";
const outcomes = Object.keys(outcomeLabels) as Outcome[];
const gone = {
  title: "This preview has expired",
  backTo: start,
  backLabel: "Upload the file again",
};

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const { id = "" } = args.params;
  const { fileName, sheet, choices } = orNotFound(await findImport(id), gone);
  if (!sheet) throw goTo({ to: start, notice: { kind: "info", title: "That file is imported." } });

  const query = new URL(args.request.url).searchParams;
  const show = outcomes.find((outcome) => outcome === query.get("show"));
  const { summary, rows } = await previewImport(sheet, choices);
  const shown = rows.filter(({ outcome }) => !show || outcome === show);
  return {
    here: `${start}/${id}`,
    fileName,
    choices,
    show,
    summary: { ...summary, unknownSectors: summary.unknownSectors.slice(0, mostSectorsOffered) },
    rows: pageOf(shown, parsePage(query.get("page")), pageSize),
  };
}

export const action = formAction(requireAdmin, {
  schema: choicesForm,
  timeoutMs: importTimeout,
  async run({ actor, request, params, value }) {
    if (value.intent === "preview") {
      await saveChoices(params.id ?? "", value);
      return { to: pathOf(request), notice: { kind: "success", title: "Preview updated" } };
    }
    const imported = await finishImport(actor.id, params.id ?? "", value);
    return {
      to: "/admin/companies",
      notice: { kind: "success", title: `Imported ${plural(imported, "company")}` },
    };
  },
});

export default function ImportPreview(): ReactNode {
  const { here, fileName, choices, show, summary, rows } = useLoaderData<typeof loader>();
  const { counts, unread } = summary;
  return (
    <>
      <PageHeader
        title="Check the import"
        intro={`Nothing from ${fileName} has been saved yet.`}
        back={{ to: start, label: "Choose another file" }}
      />
      <div className="stats">
        {outcomes.map((outcome) => (
          <Stat
            key={outcome}
            label={outcomeLabels[outcome]}
            value={counts[outcome]}
            to={counts[outcome] > 0 ? `${here}?show=${outcome}#rows` : undefined}
          />
        ))}
      </div>
      {unread.length > 0 && (
        <Callout tone="warning" title="Some of the file was not read">
          {unread.map((part) => (
            <p key={part}>{part}</p>
          ))}
        </Callout>
      )}
      {counts.new > 0 ? (
        <ImportChoicesForm summary={summary} choices={choices} />
      ) : (
        <Callout title="There is nothing new to import">
          <p>
            See why below, or <Link to={start}>choose another file</Link>.
          </p>
        </Callout>
      )}
      <div className="spread">
        <h2 id="rows">{show ? `${outcomeLabels[show]} rows` : "Every row"}</h2>
        {show && <Link to={`${here}#rows`}>Show every row</Link>}
      </div>
      <PreviewTable rows={rows.items} />
      <Pager page={rows} />
    </>
  );
}
