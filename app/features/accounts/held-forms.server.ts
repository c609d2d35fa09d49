import type { HeldForm } from "~/generated/prisma/client";
import { minute } from "~/lib/dates";
import type { FormReply } from "~/lib/forms/form-reply";
import type { FormValues } from "~/lib/forms/merge-edits";
import { localPath, withQuery, type Href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { db, type Prisma } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";

/** Holding stores files for somebody who is signed out, so it has a tight limit of its own. */
const holdLimit = { name: "held-forms", points: 10, seconds: 60 * 60 };

export async function canHoldFormFor(accountId: string): Promise<boolean> {
  const accounts = await db().account.count({ where: { id: accountId, suspendedAt: null } });
  return accounts > 0 && withinLimit(holdLimit, accountId);
}

export async function holdForm(
  accountId: string,
  path: Href,
  reply: FormReply,
  now: Date,
): Promise<void> {
  const expiresAt = new Date(now.getTime() + retention.heldFormMinutes * minute);
  // A blank in a list of fields is `undefined`, which Prisma refuses and JSON writes as null.
  const stored = JSON.parse(JSON.stringify(reply)) as Prisma.InputJsonObject;
  await db().heldForm.create({ data: { accountId, path, reply: stored, expiresAt } });
}

function findLatest(where: Prisma.HeldFormWhereInput, now: Date): Promise<HeldForm | null> {
  return db().heldForm.findFirst({
    where: { ...where, expiresAt: { gt: now } },
    orderBy: { expiresAt: "desc" },
  });
}

/** The address at which this account's latest held form is shown again. */
export async function heldFormPath(accountId: string, now: Date): Promise<Href | undefined> {
  const held = await findLatest({ accountId }, now);
  const path = localPath(held?.path);
  return path && withQuery(path, { held: held?.id });
}

export async function findHeldForm(
  accountId: string,
  id: string,
  now: Date,
): Promise<FormReply | null> {
  const held = await findLatest({ id, accountId }, now);
  return held && (held.reply as unknown as FormReply);
}

/** All of an account's, or only those for one page. */
export async function releaseHeldForms(accountId: string, path?: Href): Promise<void> {
  await db().heldForm.deleteMany({ where: { accountId, path } });
}

/** What was typed on a page, and not yet sent, when one of its other buttons was pressed. */
export async function findHeldText(
  accountId: string,
  path: Href,
  now: Date,
): Promise<FormValues | undefined> {
  const held = await findLatest({ accountId, path }, now);
  return (held?.reply as FormReply | undefined)?.result.initialValue as FormValues | undefined;
}
