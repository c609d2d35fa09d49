import { suspending } from "~/features/accounts/change-account.server";
import { publisher, type PublishedKind } from "~/features/companies/published-kind";
import { href } from "~/lib/href";
import { db } from "~/platform/db.server";
import { advertFields, everyFact } from "./advert";
import { openJob, publicJob } from "./visibility.server";

export const jobKind: PublishedKind = {
  plural: "Jobs",
  consolePath: (id) => href("/admin/jobs/:id", id),

  async find({ ids, companyId, word, pictureId, only }, range) {
    if (pictureId) return [];
    const state = only && (only.state === "current" ? openJob(only.now) : publicJob);
    const jobs = await db().job.findMany({
      where: { id: { in: ids }, companyId, folded: word?.folded, ...state },
      orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
      ...range,
      select: { id: true, title: true, updatedAt: true, company: publisher },
    });
    return jobs.map((job) => ({ ...job, path: href("/job/:id", job.id) }));
  },

  async copy(id) {
    const job = await db().job.findUniqueOrThrow({ where: { id }, select: advertFields });
    const facts = Object.fromEntries(everyFact(job).map(({ label, value }) => [label, value]));
    return { text: job.description, content: { Description: job.description, ...facts } };
  },

  setSuspended: async (id, at) => (await db().job.updateMany(suspending(id, at))).count > 0,

  async withdraw(companyId, now) {
    await db().job.updateMany({
      where: { companyId, state: "open" },
      data: { state: "closed", closedAt: now },
    });
  },
};
