import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { labelOf, noteLimit, outcomeLabels } from "~/features/reports/report";
import { ReportedCopy, WhatWasSaid } from "~/features/reports/report-detail";
import { outcomeForm } from "~/features/reports/report-forms";
import { ReportTable } from "~/features/reports/report-table";
import { resolveReport } from "~/features/reports/resolve-report.server";
import { findReport } from "~/features/reports/review-reports.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDateTime } from "~/lib/dates";
import { recordLoader } from "~/screens/console/loaders.server";
import { Callout } from "~/ui/content/callout";
import { Paragraphs } from "~/ui/content/paragraphs";
import { optionsFrom, Radios } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const loader = recordLoader(findReport);

export const handle = page<typeof loader>((report) => ({
  title: `Report: ${report.evidence.title}`,
}));

export const action = formAction(requireAdmin, {
  schema: outcomeForm,
  async run({ actor, params: { id = "" }, value }) {
    await resolveReport(actor.id, id, value, new Date());
    return done("/admin/reports", "Report closed");
  },
});

export default function Report(): ReactNode {
  const report = useLoaderData<typeof loader>();
  const { outcome, resolvedAt, closedBy, others } = report;
  return (
    <>
      <PageHeader
        title={report.evidence.title}
        intro={`Reported on ${formatDateTime(report.createdAt)}`}
        back={{ to: "/admin/reports", label: "Back to reports" }}
      />
      {outcome && (
        <Callout tone="success" title={labelOf(outcomeLabels, outcome)}>
          <Paragraphs text={report.outcomeNote} />
          <p>{`Closed by ${closedBy ?? "an admin"} on ${formatDateTime(resolvedAt)}.`}</p>
        </Callout>
      )}
      <WhatWasSaid report={report} />
      <ReportedCopy report={report} />
      {others.length > 0 && (
        <section className="stack-small">
          <h2>{`Other reports about this ${report.subject}`}</h2>
          <ReportTable reports={others} />
        </section>
      )}
      <Form id="outcome" className="form card" onlyIf={!resolvedAt}>
        <h2>Close this report</h2>
        <Radios
          name="outcome"
          label="What was done?"
          hint="This is only a record. To hide something or suspend somebody, use the links above first."
          options={optionsFrom(outcomeLabels)}
        />
        <TextArea name="note" label="Note for other admins" rows={3} limit={noteLimit} optional />
        <SubmitRow busy="Saving...">Close report</SubmitRow>
      </Form>
    </>
  );
}
