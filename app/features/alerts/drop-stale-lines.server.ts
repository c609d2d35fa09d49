import { openJob } from "~/features/jobs/visibility.server";
import { publicStory } from "~/features/stories/visibility.server";
import { db } from "~/platform/db.server";

/** Takes jobs and stories out of waiting digests if they have since closed, or been hidden or deleted. */
export async function dropStaleLines(now: Date): Promise<void> {
  const [jobIds, slugs] = await Promise.all([namedAfter("/job/"), namedAfter("/news/")]);
  const jobs = await db().job.findMany({
    where: { id: { in: jobIds }, ...openJob(now) },
    select: { id: true },
  });
  const stories = await db().story.findMany({
    where: { slug: { in: slugs }, ...publicStory(now) },
    select: { slug: true },
  });

  const stale = new Set([
    ...jobIds.map((id) => `/job/${id}`),
    ...slugs.map((slug) => `/news/${slug}`),
  ]);
  for (const { id } of jobs) stale.delete(`/job/${id}`);
  for (const { slug } of stories) stale.delete(`/news/${slug}`);
  await db().digestItem.deleteMany({ where: { path: { in: [...stale] } } });
}

/** What follows this start in the paths of waiting lines. */
async function namedAfter(start: string): Promise<string[]> {
  const lines = await db().digestItem.groupBy({
    by: "path",
    where: { path: { startsWith: start } },
  });
  return lines.map(({ path }) => path.slice(start.length));
}
