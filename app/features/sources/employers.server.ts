import { hash } from "node:crypto";
import { recordActivity } from "~/features/activity/record-activity.server";
import { canBeOwned, type Editor } from "~/features/companies/company";
import { addUnownedCompanies } from "~/features/companies/create-company.server";
import { nameKey } from "~/features/companies/name-key";
import { moveImportedJob } from "~/features/jobs/imported-jobs.server";
import type { Source } from "~/generated/prisma/client";
import { found } from "~/lib/errors";
import { db, lockByName, transaction } from "~/platform/db.server";
import { paced } from "~/platform/paced.server";
import type { Employer } from "./source";
export const keyOf = (employer: Employer | null): string =>
  employer
    ? hash("sha256", `${nameKey(employer.name)} ${employer.postcode ?? ""}`, "base64url")
    : "";

export interface KnownPage {
  id: string;
  name: string;
  deletedAt: Date | null;
}

export interface Pages {
  byId: Map<string, KnownPage>;
  /** The page that this source gave an employer before, or else the one with both its name and its postcode. */
  find(employer: Employer | null): KnownPage | undefined;
}

export async function findPages(sourceId: string): Promise<Pages> {
  const companies = await db().company.findMany({
    where: { review: "approved" },
    orderBy: { createdAt: "desc" },
    select: { id: true, name: true, postcode: true, deletedAt: true, origin: true },
  });
  const byId = new Map(companies.map((company) => [company.id, company]));
  const byKey = new Map<string, KnownPage | undefined>();
  for await (const company of paced(companies))
    if (company.postcode && canBeOwned(company)) byKey.set(keyOf(company), company);
  for (const { key, companyId } of await db().sourcedEmployer.findMany({ where: { sourceId } }))
    byKey.set(key, byId.get(companyId));
  return { byId, find: (employer) => byKey.get(keyOf(employer)) };
}

/** Makes an unclaimed page for each employer, and one between all the hidden ones. Gives their ids, by key. */
export async function makePages(
  source: Pick<Source, "id" | "name">,
  employers: (Employer | null)[],
): Promise<Map<string, string>> {
  const byKey = new Map(employers.map((employer) => [keyOf(employer), employer]));
  if (byKey.size === 0) return new Map();
  const shared = {
    name: `Unnamed employers on ${source.name}`,
    description: "These adverts are from different employers, who give their names when you apply.",
    origin: "hidden",
  } as const;
  const pages = await addUnownedCompanies(
    [...byKey.values()].map((employer) =>
      employer ? { ...employer, origin: "source" as const } : shared,
    ),
  );
  const data = [...byKey.keys()].map((key, index) => ({
    sourceId: source.id,
    key,
    companyId: found(pages[index]).id,
  }));
  await db().sourcedEmployer.createMany({ data });
  return new Map(data.map(({ key, companyId }) => [key, companyId]));
}

/** Moves an imported job from a company's page to its source's page for hidden employers, for good. */
export function disownAdvert(editor: Editor, jobId: string): Promise<void> {
  return transaction(async () => {
    const { source } = found(
      await db().sourcedAdvert.findFirst({
        where: { jobId, job: { companyId: editor.companyId } },
        select: { source: true },
      }),
    );
    await lockByName("sources");
    const shared =
      (await findPages(source.id)).find(null)?.id ?? (await makePages(source, [null])).get("");
    await recordActivity(editor.id, "job.disowned", jobId, { companyId: editor.companyId });
    await db().sourcedAdvert.updateMany({ where: { jobId }, data: { disowned: true } });
    await moveImportedJob(jobId, found(shared));
  });
}
