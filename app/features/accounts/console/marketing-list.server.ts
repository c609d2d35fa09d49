import { recordActivity } from "~/features/activity/record-activity.server";
import { db, type Prisma } from "~/platform/db.server";
import { inBatches, type CsvRow } from "~/platform/formats/csv.server";

const consenting = {
  ageBand: "adult",
  marketingConsentAt: { not: null },
  suspendedAt: null,
} satisfies Prisma.AccountWhereInput;

/** Adults who have agreed to marketing, and have not taken that back. */
export async function* exportMarketingList(adminId: string): AsyncGenerator<CsvRow> {
  await recordActivity(adminId, "list.exported", "the marketing list", {
    rows: await db().account.count({ where: consenting }),
  });
  yield ["Email", "First name", "Last name", "Consent given"];
  const accounts = inBatches((range) =>
    db().account.findMany({ where: consenting, orderBy: { id: "asc" }, ...range }),
  );
  for await (const { email, firstName, lastName, marketingConsentAt } of accounts)
    yield [email, firstName, lastName, marketingConsentAt];
}
