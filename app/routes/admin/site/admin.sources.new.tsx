import type { ReactNode } from "react";
import { z } from "zod";
import { saveFeed, tryFeed } from "~/features/sources/feeds.server";
import { countRun, planRun } from "~/features/sources/plan-run.server";
import { describeCounts, outcomeLabels, type PreviewRow } from "~/features/sources/source";
import { PreviewTable } from "~/features/spreadsheets/preview";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { line, optional, parsed } from "~/lib/forms/fields";
import { parseWebAddress } from "~/lib/text/web-address";
import { Callout } from "~/ui/content/callout";
import { Form, useFormReply } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Add a feed" });

export const loader = guardOnly(requireAdmin);

const rowsShown = 50;

const feedForm = z.object({
  url: parsed(
    (text) =>
      /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : parseWebAddress(text),
    "Enter the feed's web address.",
  ),
  name: line({ label: "Name", max: 80, missing: "Enter a name for it." }),
  company: optional(line({ label: "Company", max: 300 })),
  intent: z.enum(["preview", "save"], "Press one of the buttons.").default("preview"),
});

interface Preview {
  summary: string;
  rows: PreviewRow[];
  more: number;
}

export const action = formAction(requireAdmin, {
  schema: feedForm,
  // The fetch is slow, so it comes before the form's transaction.
  async around(actor, value) {
    const feed = await tryFeed(value);
    if (value.intent === "save") {
      return done(
        "/admin/sources",
        "Feed saved",
        `${describeCounts((await saveFeed(actor.id, feed, new Date())).counts)}.`,
      );
    }
    const { rows } = await planRun(feed.source, feed.snapshot, new Date());
    const show: Preview = {
      summary: describeCounts(countRun({ rows })),
      rows: rows.slice(0, rowsShown),
      more: rows.length - rowsShown,
    };
    return { show };
  },
});

export default function NewFeed(): ReactNode {
  const preview = useFormReply<Preview>("feed")?.shown;
  return (
    <>
      <PageHeader
        intro="An employer's recruiting system can usually publish its jobs as Indeed XML, RSS or Atom."
        back={{ to: "/admin/sources", label: "Sources" }}
      />
      <Form id="feed" className="form card">
        <TextField name="url" label="Address of the feed" inputMode="url" />
        <TextField
          name="name"
          label="Name"
          hint="Each job says that it is from here. It stands for the employer where the feed names none."
        />
        <TextField
          name="company"
          label="Put all its jobs on one company's page"
          hint="Give the company's name, or the address of its page. Otherwise each job joins the company that has its employer's name."
          optional
        />
        {preview && (
          <Callout title={`The feed has ${preview.summary}`}>
            <p>Nothing has been saved yet.</p>
          </Callout>
        )}
        <div className="form-actions">
          {preview && (
            <Submit intent="save" busy="Saving...">
              Save the feed
            </Submit>
          )}
          <Submit intent="preview" variant={preview ? "secondary" : "primary"} busy="Fetching...">
            Preview
          </Submit>
        </div>
      </Form>
      {preview && preview.rows.length > 0 && (
        <PreviewTable noun="Job" labels={outcomeLabels} rows={preview.rows} />
      )}
      {preview && preview.more > 0 && <p>{`And ${preview.more} more.`}</p>}
    </>
  );
}
