import { toldOfRemoval } from "~/features/applications/application";
import { publishedKinds, publishedTypes } from "~/features/published/kinds.server";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";

/** What would go with a company. */
export interface Losses {
  /** Such as "2 jobs". */
  published: string[];
  applications: number;
  /** Those whose applicants are still waiting, or were hired, and would be told. */
  openApplications: number;
  cvs: number;
  members: number;
}

export async function countLosses(companyId: string): Promise<Losses> {
  const where = { companyId };
  const counted = publishedTypes
    .filter((type) => type !== "company")
    .map(async (type) => {
      const { length } = await publishedKinds[type].find(where);
      return length > 0 ? plural(length, type) : [];
    });
  const [published, applications, openApplications, cvs, members] = await Promise.all([
    Promise.all(counted),
    db().application.count({ where }),
    db().application.count({ where: { companyId, status: { in: toldOfRemoval } } }),
    db().application.count({ where: { companyId, cvId: { not: null } } }),
    db().membership.count({ where }),
  ]);
  return { published: published.flat(), applications, openApplications, cvs, members };
}
