import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { found } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { locateCompany } from "./profile/locate-company.server";

/** The reasons for suspending jobs or stories go with them to another page. */
export async function moveSuspensions(subjectIds: string[], companyId: string): Promise<void> {
  await db().suspension.updateMany({
    where: { subjectId: { in: subjectIds } },
    data: { companyId },
  });
}

// prettier-ignore
const details = ["email", "phone", "website", "sector", "teamSize", "tagline", "description", "founded", "logoId", "heroId"] as const;

/**
 * Ends one company, whose addresses then lead to another. That one gains its views and, unless it
 * has a team to speak for it, any details that it lacks. Move the jobs and stories first.
 */
export async function absorbCompany(fromId: string, intoId: string): Promise<void> {
  const [where, data] = [{ companyId: fromId }, { companyId: intoId }];
  await db().companySlug.updateMany({ where, data });
  await db().suspension.updateMany({ where, data });
  await db().$executeRaw`
    INSERT INTO daily_views (company_id, day, views, presses)
    SELECT ${intoId}, day, views, presses FROM daily_views WHERE company_id = ${fromId}
    ON CONFLICT (company_id, day) DO UPDATE
    SET views = daily_views.views + excluded.views, presses = daily_views.presses + excluded.presses`;

  const from = await db().company.delete({ where: { id: fromId } });
  const into = found(await db().company.findUnique({ where: { id: intoId } }));
  if ((await db().membership.count({ where: data })) === 0) {
    const { address, town, postcode } = into.postcode || !from.postcode ? into : from;
    await db().company.updateMany({
      where: { id: intoId },
      data: {
        ...Object.fromEntries(details.map((name) => [name, into[name] ?? from[name]])),
        ...{ address, town, postcode },
        skills: into.skills.length > 0 ? into.skills : from.skills,
        origin: from.origin === "member" ? "member" : into.origin,
        listedByAdmin: into.listedByAdmin || from.listedByAdmin,
        version: { increment: 1 },
      },
    });
    await locateCompany(intoId);
  }
  await removeUnusedFiles([from.logoId, from.heroId]);
}
