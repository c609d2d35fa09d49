import { expect, test } from "vitest";
import { createCompany, createJob } from "#tests/support/factories";
import { startGeocoder } from "#tests/support/geocoder";
import { changeSettings } from "#tests/support/settings";
import { geocodeCompany, locateCompany } from "~/features/companies/profile/locate-company.server";
import { geocodeJob, locateJobs } from "~/features/jobs/locate-job.server";
import { db } from "~/platform/db.server";

const reread = (company) => db().company.findUnique({ where: { id: company.id } });
const rereadJob = (job) => db().job.findUnique({ where: { id: job.id } });
const found = { body: { result: { latitude: 51.1, longitude: -4.1 } } };

async function timesQueued(id: string) {
  const rows = await db().$queryRaw<
    unknown[]
  >`SELECT id FROM pgboss.job WHERE data::text LIKE ${`%${id}%`}`;
  return rows.length;
}

async function usePostcodeService(answer?) {
  const service = await startGeocoder(answer);
  changeSettings({ POSTCODE_API_URL: service.url });
  return service;
}

test("a postcode that nobody knows takes away the old pin, and is not an edit", async () => {
  const company = await createCompany({ town: null, postcode: "ZZ99 9ZZ" });
  await locateCompany(company.id);
  expect(await reread(company)).toEqual({
    ...company,
    latitude: null,
    longitude: null,
    locationSource: null,
  });
  expect(await timesQueued(company.id)).toBe(0);
});

test("an owner's pin is kept, and jobs with no place of their own follow it", async () => {
  const company = await createCompany({ latitude: 51.15, locationSource: "pin" });
  const onSite = await createJob({ companyId: company.id, location: "On site" });
  const away = await createJob({ companyId: company.id, location: "Bideford" });
  for (const job of [onSite, away]) await locateJobs([job.id]);
  await locateCompany(company.id);
  expect(await reread(company)).toEqual(company);
  expect(await rereadJob(onSite)).toMatchObject({ latitude: 51.15, version: 1 });
  expect(await rereadJob(away)).toMatchObject({
    latitude: 51.01678,
    locationSource: "approximate",
  });
});

test("saving queues the geocoder without asking it, and its answer is asked for once", async () => {
  const service = await usePostcodeService(found);
  const [first, neighbour] = [await createCompany(), await createCompany()];

  expect(await locateCompany(first.id)).toMatchObject({ locationSource: "approximate" });
  expect([service.asked.length, await timesQueued(first.id)]).toEqual([0, 1]);

  await geocodeCompany.run({ companyId: first.id });
  expect(await reread(first)).toMatchObject({ latitude: 51.1, locationSource: "geocoder" });
  expect(await locateCompany(neighbour.id)).toMatchObject({ locationSource: "geocoder" });
  expect([service.asked.length, await timesQueued(neighbour.id)]).toEqual([1, 0]);
});

test("a busy geocoder is asked again, but one that does not know the place is not", async () => {
  const service = await usePostcodeService({ status: 429 });
  const { id: companyId } = await createCompany();
  await expect(geocodeCompany.run({ companyId })).rejects.toThrow("429");

  service.answer = { status: 404 };
  await geocodeCompany.run({ companyId });
  await geocodeCompany.run({ companyId });
  expect([service.asked.length, await timesQueued(companyId)]).toEqual([2, 0]);
  expect(await reread({ id: companyId })).toMatchObject({ locationSource: "approximate" });
});

test("a job's own postcode is geocoded too", async () => {
  await usePostcodeService(found);
  const job = await createJob({ postcode: "EX39 1AA" });
  await locateJobs([job.id]);
  expect(await timesQueued(job.id)).toBe(1);
  await geocodeJob.run({ jobId: job.id });
  expect(await rereadJob(job)).toMatchObject({ latitude: 51.1, locationSource: "geocoder" });
});
