import type { Actor, AgeBand } from "~/features/accounts/account";
import { ageBandFor } from "~/features/accounts/known-as-pupil.server";
import { placesFields, workExperience } from "~/features/jobs/job";
import { applyOffer } from "~/features/jobs/page/apply-offer";
import { publicJob } from "~/features/jobs/visibility.server";
import { db } from "~/platform/db.server";
import type { Barrier } from "./barrier";
import type { Recipient } from "./send-application.server";

/** A job, as it stands for one person who might apply. */
export interface Opening extends Recipient {
  jobId: string;
  title: string;
  companyName: string;
  /** Theirs, as this company knows it. */
  ageBand: AgeBand | null;
  dates: { startsOn: Date; endsOn: Date } | null;
  barrier: Barrier | null;
  /** Their live application for it. */
  appliedId: string | null;
}

export async function findOpening(actor: Actor, jobId: string, now: Date): Promise<Opening | null> {
  const job = await db().job.findFirst({
    where: { id: jobId, ...publicJob },
    select: {
      title: true,
      state: true,
      deadline: true,
      youngestAgeBand: true,
      questions: true,
      applyUrl: true,
      jobType: true,
      startsOn: true,
      endsOn: true,
      ...placesFields,
      applications: {
        where: { applicantId: actor.id, status: { not: "withdrawn" } },
        select: { id: true },
      },
      company: {
        select: {
          id: true,
          name: true,
          members: { take: 1, select: { role: true } },
          blocks: { where: { accountId: actor.id }, select: { accountId: true } },
        },
      },
    },
  });
  if (!job) return null;

  const { title, questions, youngestAgeBand, company } = job;
  const offer = applyOffer(job, actor, now);
  const ageBand = await ageBandFor(actor, company.id);
  let barrier: Barrier | null = null;
  if (offer === "closed" || offer === "full" || offer === "business" || offer === "too-young")
    barrier = offer;
  else if (job.applyUrl || company.members.length === 0) barrier = "elsewhere";
  else if (ageBand === "school" && youngestAgeBand !== "school") barrier = "known-as-pupil";
  else if (company.blocks.length > 0) barrier = "blocked";

  return {
    jobId,
    companyId: company.id,
    title,
    companyName: company.name,
    questions,
    youngestAgeBand,
    ageBand,
    isWorkExperience: job.jobType === workExperience,
    dates: job.startsOn && { startsOn: job.startsOn, endsOn: job.endsOn ?? job.startsOn },
    barrier,
    appliedId: job.applications[0]?.id ?? null,
  };
}
