import { openJob } from "~/features/jobs/visibility.server";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import { publicStory } from "~/features/stories/visibility.server";
import { href } from "~/lib/href";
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
    ...jobIds.map((id) => href("/job/:id", id)),
    ...slugs.map((slug) => href("/news/:slug", slug)),
  ]);
  for (const { id } of jobs) stale.delete(href("/job/:id", id));
  for (const { slug } of stories) stale.delete(href("/news/:slug", slug));
  await dropDigestLines({ path: { in: [...stale] } });
}

/** What follows this start in the paths of waiting lines. */
async function namedAfter(start: string): Promise<string[]> {
  const lines = await db().digestItem.groupBy({
    by: "path",
    where: { path: { startsWith: start } },
  });
  return lines.map(({ path }) => path.slice(start.length));
}
