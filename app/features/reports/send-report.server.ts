import type { Actor } from "~/features/accounts/account";
import { sendMail } from "~/features/notifications/send-mail.server";
import { href, withQuery } from "~/lib/href";
import { db, transaction } from "~/platform/db.server";
import { enforceLimit, forSafety, withinLimit, type Limit } from "~/platform/rate-limit.server";
import { settings } from "~/platform/settings.server";
import { randomToken } from "~/platform/tokens.server";
import type { Reportable } from "./find-reportable.server";
import { reasonLabels } from "./report";
import type { ReportInput } from "./report-forms";
import { copyPictures } from "./report-pictures.server";

const hour = 60 * 60;
const sameReport: Limit = { name: "report-repeat", points: 1, seconds: hour };
const perAccount: Limit = { name: "report-account", points: 10, seconds: hour };
/** A whole school can share one internet address. Signing in gives a person their own allowance. */
const perNetwork: Limit = { name: "report-network", points: 40, seconds: hour };

/** Keeps the report, and tells the safeguarding address. The same form sent again does nothing. */
export async function sendReport(
  { actor, clientIp }: { actor: Actor | null; clientIp: string },
  { subject, id: subjectId, evidence, pictures }: Reportable,
  { reason, details, email, seen }: ReportInput & { seen: string | null },
  now: Date,
): Promise<void> {
  const { safeguardingEmail } = settings();
  const sender = actor?.id ?? clientIp;

  // An error rolls the counts back, so a refused report is not later taken for a repeat.
  const reportId = await transaction(async () => {
    // An internet address does not say who sent it: two pupils may well tick the same box.
    const showing = actor?.id ?? seen ?? randomToken();
    const whole = JSON.stringify([showing, subjectId, reason, details, email]);
    if (!(await withinLimit(sameReport, whole))) return undefined;
    const limit = actor ? perAccount : perNetwork;
    const tooMany = `We have had a lot of reports from you. Try again in an hour, or email ${safeguardingEmail}.`;
    await enforceLimit(reason === "unsafe" ? forSafety(limit) : limit, sender, tooMany);

    const { id } = await db().report.create({
      data: {
        ...{ subject, subjectId, reason, details, evidence },
        reporterId: actor?.id,
        reporterEmail: email,
        createdAt: now,
      },
      select: { id: true },
    });
    await sendMail({
      to: safeguardingEmail,
      kind: "report",
      subject: `${reason === "unsafe" ? "Safety report" : "Report"}: ${evidence.title}`,
      paragraphs: [
        `Somebody has reported a ${subject}. The company is ${evidence.company.name}.`,
        `Their reason: ${reasonLabels[reason]}.`,
      ],
      quote: details ?? undefined,
      // The console sends anybody who is signed out to the home page.
      action: {
        label: "Open the report",
        path: withQuery("/login", { returnTo: href("/admin/reports/:id", id) }),
      },
      footnote: email
        ? `Reply to this email to answer them. Their address, ${email}, has not been confirmed.`
        : "They did not give an address for a reply.",
      replyTo: email ?? undefined,
    });
    return id;
  });
  if (reportId) await copyPictures(reportId, pictures);
}
