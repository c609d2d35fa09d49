import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findReportable } from "~/features/reports/find-reportable.server";
import { findByViewingToken, viewingToken } from "~/features/reports/viewing-token.server";
import { detailsLimit, reasonLabels } from "~/features/reports/report";
import { reportForm } from "~/features/reports/report-forms";
import { ReportPage } from "~/features/reports/report-page";
import { sendReport } from "~/features/reports/send-report.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone, clientIp, findActor, requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { pathOf, queryOf, withQuery } from "~/lib/href";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import { optionsFrom, Radios } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { EmailField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

const gone: ErrorPage = {
  title: "We cannot find that",
  text: "It may have been taken down. You can still tell us about it.",
  backTo: "/report",
  backLabel: "Other ways to report",
};

export const handle = page<typeof loader>(({ subject }) => ({
  title: `Report this ${subject}`,
  noindex: true,
}));

export async function loader(args: LoaderFunctionArgs) {
  const actor = await (args.params.subject === "message" ? requireActor : findActor)(args);
  const visible = await findReportable(args.params, { actor, now: new Date() });
  const thing = orNotFound(
    visible ?? (await findByViewingToken(queryOf(args.request).get("seen"), actor)),
    gone,
  );
  // The rest of the evidence names its author, and is for admins alone.
  const { subject, path, evidence } = thing;
  return {
    subject,
    path,
    title: evidence.title,
    // In the address, so that a form that is refused can be shown again.
    sendTo: withQuery(pathOf(args.request), { seen: viewingToken(thing, actor) }),
    signedIn: actor !== null,
  };
}

export const action = formAction(anyone, {
  schema: reportForm,
  async run({ actor, value, ...args }) {
    const now = new Date();
    const seen = queryOf(args.request).get("seen");
    const visible = await findReportable(args.params, { actor, now });
    const thing = orNotFound(visible ?? (await findByViewingToken(seen, actor)), gone);
    await sendReport({ actor, clientIp: clientIp(args) }, thing, { ...value, seen }, now);
    const text = "Thank you for telling us. It has gone to the people who keep this site safe.";
    return done(visible?.path ?? "/report", "Report sent", text);
  },
});

export default function Report(): ReactNode {
  const { subject, path, title, sendTo, signedIn } = useLoaderData<typeof loader>();
  return (
    <ReportPage intro={title} backTo={path}>
      <Form id="report" action={sendTo} className="form card">
        <Radios name="reason" label="What is wrong?" options={optionsFrom(reasonLabels)} />
        <TextArea name="details" label="Tell us more" rows={4} limit={detailsLimit} optional />
        <EmailField label="Your email address" hint="Only if you would like a reply." optional />
        <p className="quiet small">
          {signedIn && "Our admins will see which account sent this. "}
          {`We do not tell the author who reported them. We keep your report, and a copy of the ${subject}, for ${plural(retention.reportMonths, "month")} after we have dealt with it.`}
        </p>
        <SubmitRow busy="Sending...">Send report</SubmitRow>
      </Form>
    </ReportPage>
  );
}
