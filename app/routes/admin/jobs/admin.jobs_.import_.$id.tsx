import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { ColumnChoices } from "~/features/spreadsheets/column-choices";
import { columnsForm } from "~/features/spreadsheets/columns-form";
import { describeUnread } from "~/features/spreadsheets/sheet";
import { NotRead } from "~/features/spreadsheets/upload-sheet";
import { countOutcomes } from "~/features/sources/plan-run.server";
import { describeCounts, outcomeLabels, type Outcome } from "~/features/sources/source";
import { AdvertPreview } from "~/features/sources/source-cards";
import {
  chooseJobColumns,
  findJobSheet,
  importJobs,
  previewJobs,
} from "~/features/sources/spreadsheet/import-jobs.server";
import { jobSheet } from "~/features/sources/spreadsheet/job-columns";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { found } from "~/lib/errors";
import { checkbox } from "~/lib/forms/fields";
import { href, queryOf, withSuffix } from "~/lib/href";
import { pageOf, parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { Stat } from "~/ui/content/stat";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";

export const handle = page({ title: "Check the import" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const { id = "" } = args.params;
  const { fileName, sheet } = orNotFound(await findJobSheet(id), {
    title: "This preview has expired",
    backTo: "/admin/jobs/import",
    backLabel: "Upload the file again",
  });
  const plan = await previewJobs(sheet, new Date());
  const query = queryOf(args.request);
  const shown = plan.rows.filter(({ outcome }) =>
    [null, outcome].includes(query.get("show") as Outcome),
  );
  return {
    here: href("/admin/jobs/import/:id", id),
    fileName,
    columns: sheet.columns,
    unread: describeUnread(sheet),
    counts: countOutcomes(plan),
    missing: plan.vanished.length,
    hasNews: [
      plan.changes,
      plan.toClose,
      plan.vanished,
      plan.records.filter(({ spare }) => spare),
    ].some(({ length }) => length > 0),
    rows: pageOf(shown, parsePage(query.get("page")), 50),
  };
}

const columns = columnsForm(jobSheet);

export function action(args: ActionFunctionArgs) {
  const { id = "" } = args.params;
  return formActions(requireAdmin, {
    import: {
      schema: z.object({ closeMissing: checkbox }),
      async around(actor, { closeMissing }) {
        const { counts } = await importJobs(
          actor.id,
          found(await findJobSheet(id)).sheet,
          closeMissing,
          new Date(),
        );
        return done("/admin/jobs", `Imported: ${describeCounts(counts)}`);
      },
    },
    columns: {
      schema: columns,
      async run({ value }) {
        await chooseJobColumns(id, value);
        return done(href("/admin/jobs/import/:id", id), "Preview updated");
      },
    },
  })(args);
}

export default function JobImportPreview(): ReactNode {
  const { here, fileName, columns, unread, counts, missing, hasNews, rows } =
    useLoaderData<typeof loader>();
  const outcomes = (Object.keys(outcomeLabels) as Outcome[]).filter(
    (outcome) => counts[outcome] > 0,
  );
  return (
    <>
      <PageHeader
        title="Check the import"
        intro={`This is what importing ${fileName} would do.`}
        back={{ to: "/admin/jobs/import", label: "Choose another file" }}
      />
      <div className="stats">
        {outcomes.map((outcome) => (
          <Stat
            key={outcome}
            label={outcomeLabels[outcome]}
            value={counts[outcome]}
            to={withSuffix(here, `?show=${outcome}`)}
          />
        ))}
      </div>
      <Form id="import" className="form card" onlyIf={outcomes.length > 0 && hasNews}>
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
        <Submit
          intent="import"
          busy="Importing..."
        >{`Import ${plural(counts.new + counts.changed, "job")}`}</Submit>
      </Form>
      <ColumnChoices kind={jobSheet} columns={columns} />
      <NotRead parts={unread} />
      {rows.total > 0 && <AdvertPreview rows={rows.items} />}
      <Pager page={rows} />
    </>
  );
}
