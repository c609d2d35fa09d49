import { NotFound } from "~/lib/errors";
import { db, Prisma, transaction } from "~/platform/db.server";

interface Once<Outcome> {
  key: string;
  accountId: string;
  /** The part of an outcome that a repeat is given. Nothing means that a repeat runs afresh. */
  toRepeat: (outcome: Outcome) => (Outcome & object) | undefined;
}

/** The account may have been deleted since its session was read, even by this very form. */
function explainMissingAccount(error: unknown): never {
  const brokenForeignKey =
    error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2003";
  throw brokenForeignKey ? new NotFound() : error;
}

/** Runs the work once for each key, and answers repeats with what the first run answered. */
export function submitOnce<Outcome>(
  { key, accountId, toRepeat }: Once<Outcome>,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  return transaction(async () => {
    // A simultaneous repeat waits on this insert until the first commits or rolls back.
    const { count } = await db()
      .submission.createMany({ data: { key, accountId }, skipDuplicates: true })
      .catch(explainMissingAccount);
    if (count === 0) {
      const first = await db().submission.findUnique({ where: { key }, select: { outcome: true } });
      if (first?.outcome) return first.outcome as Outcome;
    }

    const outcome = await work();
    // `updateMany`, because the work may have deleted the account and this row with it.
    await db().submission.updateMany({ where: { key }, data: { outcome: toRepeat(outcome) } });
    return outcome;
  });
}
