import { expect, test } from "vitest";
import { createCompany, createJob } from "#tests/support/factories";
import { findPublicJob } from "./find-job.server";
import { listSimilarJobs } from "./similar-jobs.server";

async function similarTo({ id }, ageBand) {
  const jobs = await listSimilarJobs(await findPublicJob(id), new Date(), ageBand);
  return jobs.map((job) => job.title);
}

async function unrelated() {
  return { companyId: (await createCompany({ sector: "AgriTech" })).id, jobType: "Seasonal" };
}

test("similar jobs are open, related, and most alike first", async () => {
  const job = await createJob({ title: "TIG Welder", requiredSkills: ["Drawings"] });
  await createJob({ title: "Coded Welder", ...(await unrelated()) });
  await createJob({ title: "Fitter", requiredSkills: ["Drawings"] });
  await createJob({ title: "Buyer" });
  await createJob({ title: "Picker", ...(await unrelated()) });
  await createJob({ title: "TIG Welder", state: "closed" });
  expect(await similarTo(job)).toEqual(["Coded Welder", "Fitter", "Buyer"]);
});

test("somebody young is offered only what they may apply for", async () => {
  const job = await createJob({ title: "Welder", youngestAgeBand: "adult" });
  await createJob({ title: "Night Welder" });
  await createJob({ title: "Taster Week", youngestAgeBand: "school", ...(await unrelated()) });
  expect(await similarTo(job, "school")).toEqual(["Taster Week"]);
  expect(await similarTo(job, null)).toEqual(["Night Welder"]);
});
