import type { Prisma } from "~/generated/prisma/client";

/** Selects what an employer wrote and where the job stands, for its advert and its form alike. */
export const writtenFields = {
  id: true,
  title: true,
  jobType: true,
  location: true,
  postcode: true,
  salary: true,
  description: true,
  requiredSkills: true,
  deadline: true,
  youngestAgeBand: true,
  needsExperience: true,
  needsLicence: true,
  startsOn: true,
  endsOn: true,
  places: true,
  questions: true,
  applyUrl: true,
  state: true,
  filled: true,
} satisfies Prisma.JobSelect;
