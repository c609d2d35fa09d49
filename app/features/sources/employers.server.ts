import { recordActivity } from "~/features/activity/record-activity.server";
import { canBeOwned, type Editor } from "~/features/companies/company";
import { addUnownedCompanies } from "~/features/companies/create-company.server";
import { moveSuspensions } from "~/features/companies/merge-company.server";
import { moveJobs } from "~/features/jobs/imported-jobs.server";
import type { Source } from "~/generated/prisma/client";
import { Conflict, found, invariant } from "~/lib/errors";
import { db, lockByName, transaction } from "~/platform/db.server";
import type { Seen } from "./matching/known-adverts.server";
import { findPages, keyOf, keyOfName } from "./matching/pages.server";
import type { Employer } from "./source";

/** Makes an unclaimed page for each name, and one between all the hidden employers. Gives their ids, by `keyOfName`. */
export async function makePages(
  source: Pick<Source, "id" | "name">,
  employers: (Employer | null)[],
): Promise<Map<string, string>> {
  const byName = new Map<string, Employer | null>();
  for (const employer of employers)
    if (!byName.get(keyOfName(employer))?.postcode) byName.set(keyOfName(employer), employer);
  if (byName.size === 0) return new Map();
  const shared = {
    name: `Unnamed employers on ${source.name}`,
    description: "These adverts are from different employers, who give their names when you apply.",
    origin: "hidden",
  } as const;
  const pages = await addUnownedCompanies(
    [...byName.values()].map((employer) =>
      employer ? { ...employer, origin: "source" as const } : shared,
    ),
  );
  const ids = new Map(
    [...byName.keys()].map((key, index) => [key, invariant(pages[index], "a new page").id]),
  );
  const byKey = new Map(ids);
  for (const employer of employers)
    byKey.set(keyOf(employer), invariant(ids.get(keyOfName(employer)), "a page for each name"));
  await db().sourcedEmployer.createMany({
    data: [...byKey].map(([key, companyId]) => ({ sourceId: source.id, key, companyId })),
    skipDuplicates: true,
  });
  return ids;
}

/** Moves an imported job from a company's page to its source's page for hidden employers, for good. */
export function disownAdvert(editor: Editor, jobId: string): Promise<void> {
  return transaction(async () => {
    await lockByName("sources");
    const { source } = found(
      await db().sourcedAdvert.findFirst({
        where: { jobId, job: { companyId: editor.companyId } },
        orderBy: [{ listed: "desc" }, { spare: { sort: "asc", nulls: "first" } }],
        select: { source: true },
      }),
    );
    const shared =
      (await findPages(source.id)).find(null)?.id ?? (await makePages(source, [null])).get("");
    await recordActivity(editor.id, "job.disowned", jobId, { companyId: editor.companyId });
    await db().sourcedAdvert.updateMany({ where: { jobId }, data: { disowned: true } });
    await moveJobs([jobId], invariant(shared, "a page for unnamed employers"));
  });
}

/** Puts an imported job on the page that an admin chose, where no run moves it from. */
export function moveAdvert(
  adminId: string,
  jobId: string,
  { companyId, andLaterOnes }: { companyId: string; andLaterOnes: boolean },
): Promise<void> {
  return transaction(async () => {
    await lockByName("sources");
    const adverts = await db().sourcedAdvert.findMany({ where: { jobId } });
    if (adverts.length === 0) throw new Conflict("Only an imported job can be moved.");
    const page = found(await db().company.findUnique({ where: { id: companyId } }));
    await db().sourcedAdvert.updateMany({ where: { jobId }, data: { moved: true } });
    await moveJobs([jobId], companyId);
    await moveSuspensions([jobId], companyId);
    await recordActivity(adminId, "job.moved", jobId, { companyId });
    if (!andLaterOnes || !canBeOwned(page)) return;
    for (const { sourceId, seen } of adverts) {
      const key = (seen as Seen | null)?.employerKey;
      if (!key) continue;
      await db().sourcedEmployer.upsert({
        where: { sourceId_key: { sourceId, key } },
        create: { sourceId, key, companyId },
        update: { companyId },
      });
    }
  });
}
