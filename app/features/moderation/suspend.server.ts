import { setAccountSuspended } from "~/features/accounts/change-account.server";
import { refuseIfOnlyAdmin } from "~/features/accounts/console/admins.server";
import { findAccount } from "~/features/accounts/console/find-account.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { callOffInterviews } from "~/features/applications/messages/interviews.server";
import type { PublishedType } from "~/features/companies/published-kind";
import {
  endSuspension,
  findSuspensionReason,
  recordSuspension,
} from "~/features/companies/suspensions.server";
import { findOwner } from "~/features/companies/team/ownership.server";
import { callOffRequests } from "~/features/encounters/requests/answer-request.server";
import { mailFromAdmins } from "~/features/notifications/send-mail.server";
import { actOnSuspension, recheckForAdult } from "~/features/placements/account-changes.server";
import { endPlacements } from "~/features/placements/end-placement.server";
import { publishedKinds } from "~/features/published/kinds.server";
import { Conflict, found } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { site } from "~/site";

export type Suspendable = PublishedType | "account";

interface Subject {
  /** What its reader would call it, after "your". */
  name: string;
  /** Whoever answers for it. */
  reader: { email: string } | null;
  title?: string;
  belongsTo: { accountId: string } | { companyId: string };
}

/** A deleted one is not found. */
async function findSubject(type: Suspendable, id: string): Promise<Subject> {
  if (type === "account")
    return { name: type, reader: found(await findAccount(id)), belongsTo: { accountId: id } };
  const [record] = await publishedKinds[type].find({ ids: [id] });
  const { title, company } = found(record?.company.deletedAt ? null : record);
  return {
    name: `${type} “${title}”`,
    title,
    reader: await findOwner(company.id),
    belongsTo: { companyId: company.id },
  };
}

function setSuspended(type: Suspendable, id: string, at: Date | null): Promise<boolean> {
  return type === "account"
    ? setAccountSuspended(id, at)
    : publishedKinds[type].setSuspended(id, at);
}

/**
 * Hides a record, or shuts a person out, until `restore`. Without a reason they are not emailed:
 * where a child may be at risk, a warning could do harm.
 */
export function suspend(
  adminId: string,
  type: Suspendable,
  id: string,
  reason: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const subject = await findSubject(type, id);
    const { name, title, belongsTo } = subject;
    if (type === "account") await refuseIfOnlyAdmin(id);
    if (!(await setSuspended(type, id, now))) {
      if (reason === null || reason === (await findSuspensionReason(id))) return;
      throw new Conflict(
        "It has just been suspended by somebody else, so your reason was not sent.",
      );
    }

    const text = type === "account" ? undefined : (await publishedKinds[type].copy(id)).text;
    await recordSuspension({
      subjectId: id,
      reason,
      ...belongsTo,
      ...(text !== undefined && { title, text }),
    });
    await recordActivity(adminId, `${type}.suspended`, id, { told: reason !== null, ...belongsTo });
    if (type === "company") {
      await callOffInterviews({ companyId: id }, now);
      const why = "We have paused this company on the site.";
      const keepFromCompany = reason === null;
      await endPlacements({ companyId: id }, why, now, { keepFromCompany });
      await callOffRequests({ companyId: id }, why, now, { keepFromCompany });
    }
    if (type === "account") await actOnSuspension(id, now);
    if (reason === null) return;
    await mailFromAdmins(subject.reader, {
      kind: "suspension",
      subject: `Your ${name} has been suspended`,
      paragraphs: [`An admin of ${site.name} has suspended your ${name}, for this reason:`],
      quote: reason,
      footnote: "Nothing has been deleted. Reply to this email if you think this is a mistake.",
    });
  });
}

async function wasTold(type: Suspendable, id: string): Promise<boolean> {
  const latest = await db().activity.findFirst({
    where: { entityType: type, entityId: id, action: `${type}.suspended` },
    orderBy: { createdAt: "desc" },
    select: { metadata: true },
  });
  return (latest?.metadata as { told?: boolean } | undefined)?.told === true;
}

/** Whoever was told of the suspension is told that it is over. A silent one ends silently. */
export function restore(adminId: string, type: Suspendable, id: string): Promise<void> {
  return transaction(async () => {
    const subject = await findSubject(type, id);
    if (!(await setSuspended(type, id, null))) return;
    await endSuspension(id);
    await recordActivity(adminId, `${type}.restored`, id, subject.belongsTo);
    if (type === "account") await recheckForAdult(id, new Date());
    if (!(await wasTold(type, id))) return;
    await mailFromAdmins(subject.reader, {
      kind: "restoration",
      subject: `Your ${subject.name} is no longer suspended`,
      paragraphs: [`An admin of ${site.name} has restored your ${subject.name}.`],
      action: { label: "Sign in", path: "/login" },
    });
  });
}
