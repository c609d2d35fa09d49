import { workExperience } from "~/features/jobs/job";
import type { JobSummary } from "~/features/jobs/list-jobs.server";
import { listSimilarJobs } from "~/features/jobs/page/similar-jobs.server";
import { db } from "~/platform/db.server";

/** Open jobs like the one applied for, which its applicant is old enough for and has not tried. */
export async function suggestJobs(applicationId: string, now: Date): Promise<JobSummary[]> {
  const application = await db().application.findUnique({
    where: { id: applicationId },
    select: {
      ageBand: true,
      enquiryKind: true,
      job: {
        select: { id: true, title: true, jobType: true, location: true, requiredSkills: true },
      },
      company: { select: { sector: true, town: true, skills: true } },
      applicant: {
        select: {
          ageBand: true,
          applications: { select: { jobId: true } },
          blocks: { select: { company: { select: { slug: true } } } },
        },
      },
    },
  });
  if (!application) return [];

  const { company, applicant, enquiryKind } = application;
  // An enquiry has no job to compare with, so its company stands in for one.
  const job = application.job ?? {
    id: "",
    title: "",
    jobType: enquiryKind === "speculative" ? "" : workExperience,
    location: company.town ?? "",
    requiredSkills: company.skills,
  };
  const similar = await listSimilarJobs(
    { ...job, company },
    now,
    applicant.ageBand ?? application.ageBand,
  );
  const tried = new Set(applicant.applications.map(({ jobId }) => jobId));
  const blocked = new Set(applicant.blocks.map((block) => block.company.slug));
  return similar.filter((other) => !tried.has(other.id) && !blocked.has(other.company.slug));
}
