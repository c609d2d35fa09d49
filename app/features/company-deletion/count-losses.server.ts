import { toldOfRemoval } from "~/features/applications/application";
import { db } from "~/platform/db.server";

/** What would go with a company. */
export interface Losses {
  jobs: number;
  stories: number;
  applications: number;
  /** Those whose applicants are still waiting, or were hired, and would be told. */
  openApplications: number;
  cvs: number;
  members: number;
}

export async function countLosses(companyId: string): Promise<Losses> {
  const where = { companyId };
  const [jobs, stories, applications, openApplications, cvs, members] = await Promise.all([
    db().job.count({ where }),
    db().story.count({ where }),
    db().application.count({ where }),
    db().application.count({ where: { companyId, status: { in: toldOfRemoval } } }),
    db().application.count({ where: { companyId, cvId: { not: null } } }),
    db().membership.count({ where }),
  ]);
  return { jobs, stories, applications, openApplications, cvs, members };
}
