import { db, type Prisma } from "~/platform/db.server";
import type { Listing } from "~/platform/listing";
import { statusText, type StatusLabel } from "~/ui/content/status-label";

/** An expired message, such as an old sign-in link, is past helping. */
export function failedMail(now: Date): Prisma.OutboxMailWhereInput {
  return { failedAt: { not: null }, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
}

const rowFields = {
  id: true,
  recipient: true,
  kind: true,
  attempts: true,
  lastError: true,
  expiresAt: true,
  failedAt: true,
  createdAt: true,
} satisfies Prisma.OutboxMailSelect;

type Stored = Prisma.OutboxMailGetPayload<{ select: typeof rowFields }>;

export type MailRow = Stored & { status: StatusLabel[]; canRetry: boolean };

function describe(mail: Stored, now: Date): MailRow {
  const expired = mail.expiresAt !== null && mail.expiresAt <= now;
  const canRetry = mail.failedAt !== null && !expired;
  const status: StatusLabel = expired
    ? { label: "Expired", tone: "neutral" }
    : { label: canRetry ? "Failed" : "Still trying", tone: canRetry ? "danger" : "warning" };
  return { ...mail, kind: mail.kind.replaceAll("-", " "), canRetry, status: [status] };
}

/** Mail that has failed at least once. Its words are never shown: they may hold a sign-in link. */
export const mailList: Listing<Prisma.OutboxMailWhereInput, MailRow> = {
  name: "mail",
  always: { sentAt: null, OR: [{ failedAt: { not: null } }, { lastError: { not: null } }] },
  search: ({ typed }) => [{ recipient: typed }, { kind: typed }, { lastError: typed }],
  filters: (now) => [
    {
      name: "show",
      label: "Show",
      all: "All undelivered mail",
      choices: [
        { value: "failed", label: "Failed", where: failedMail(now) },
        { value: "trying", label: "Still trying", where: { failedAt: null } },
        { value: "expired", label: "Expired", where: { expiresAt: { lte: now } } },
      ],
    },
  ],
  count: (where) => db().outboxMail.count({ where }),
  async rows(where, range, now) {
    const mail = await db().outboxMail.findMany({
      where,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: rowFields,
      ...range,
    });
    return mail.map((one) => describe(one, now));
  },
  spreadsheet: {
    To: ({ recipient }) => recipient,
    Kind: ({ kind }) => kind,
    Written: ({ createdAt }) => createdAt,
    Status: ({ status }) => statusText(status),
    Tries: ({ attempts }) => attempts,
    Problem: ({ lastError }) => lastError,
  },
};
