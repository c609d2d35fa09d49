import { recordActivity } from "~/features/activity/record-activity.server";
import { moveFollowers } from "~/features/alerts/move-followers.server";
import { canBeOwned } from "~/features/companies/company";
import { absorbCompany } from "~/features/companies/merge-company.server";
import { moveRequests } from "~/features/encounters/requests/answer-request.server";
import { moveJobs } from "~/features/jobs/imported-jobs.server";
import { moveStories } from "~/features/stories/move-stories.server";
import { Conflict, found, UserError } from "~/lib/errors";
import { couldBeIdentifier } from "~/lib/identifier";
import { db, lockByName, lockRow, transaction } from "~/platform/db.server";
import { runTimeout } from "./drop-adverts.server";
import { keyOf, keyOfName } from "./matching/pages.server";

export interface PageToMerge {
  id: string;
  name: string;
  counts: Record<"job" | "story" | "follower", number>;
  /** Why it cannot be merged into another. */
  obstacle: string | null;
}

/** Only a page that nobody has dealt with can go, so that no team comes by another's applicants. */
export async function findPageToMerge(id: string): Promise<PageToMerge | null> {
  if (!couldBeIdentifier(id)) return null;
  const page = await db().company.findUnique({
    where: { id, deletedAt: null },
    include: {
      _count: {
        select: {
          ...{ jobs: true, stories: true, followers: true },
          ...{ members: true, applications: true, blocks: true },
          claims: { where: { status: "pending" } },
        },
      },
    },
  });
  if (!page) return null;
  const { jobs, stories, followers, members, applications, blocks, claims } = page._count;
  const obstacles: [boolean, string][] = [
    [!canBeOwned(page), "It is not one firm's page. Move its jobs one at a time."],
    [members > 0, "It has a team. Merge the other page into this one instead."],
    [
      applications + blocks > 0,
      "People have applied to it. Merge the other page into this one instead.",
    ],
    [claims > 0, "Somebody has claimed it. Decide that claim first."],
    [!page.isPublic, "It is suspended or not approved, and merging would make its jobs public."],
  ];
  return {
    id,
    name: page.name,
    counts: { job: jobs, story: stories, follower: followers },
    obstacle: obstacles.find(([applies]) => applies)?.[1] ?? null,
  };
}

/** Makes two pages for one firm into one. Sources that knew the first page now use the second. */
export function mergePages(adminId: string, fromId: string, intoId: string): Promise<void> {
  return transaction(async () => {
    await lockByName("sources");
    for (const id of [fromId, intoId].sort()) await lockRow("companies", id);
    const { obstacle } = found(await findPageToMerge(fromId));
    if (obstacle) throw new Conflict(obstacle);
    const into = found(await db().company.findUnique({ where: { id: intoId, deletedAt: null } }));
    if (fromId === intoId || !canBeOwned(into))
      throw new UserError("Choose the firm's other page.", { field: "company" });

    const [where, data] = [{ companyId: fromId }, { companyId: intoId }];
    const from = found(await db().company.findUnique({ where: { id: fromId } }));
    const sources = await db().source.findMany({ select: { id: true } });
    await db().source.updateMany({ where, data });
    await db().sourcedEmployer.updateMany({ where, data });
    await db().sourcedEmployer.createMany({
      data: sources.flatMap(({ id }) =>
        [keyOf(from), keyOfName(from)].map((key) => ({ ...data, sourceId: id, key })),
      ),
      skipDuplicates: true,
    });
    const jobs = await db().job.findMany({ where, select: { id: true } });
    await moveJobs(
      jobs.map(({ id }) => id),
      intoId,
    );
    await moveStories(fromId, intoId);
    await moveFollowers(fromId, intoId);
    await moveRequests(fromId, intoId);
    await absorbCompany(fromId, intoId);
    await recordActivity(adminId, "company.merged", intoId, { from: fromId, jobs: jobs.length });
  }, runTimeout);
}
