import { describe, expect, test } from "vitest";
import { createCompany, createJob } from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { towns } from "~/site";
import { allJobs, jobSearchPath } from "./job-search";
import { jobsPerPage } from "./match-jobs.server";
import { searchJobs } from "./search-jobs.server";

const search = (fields) => searchJobs({ ...allJobs, ...fields }, new Date());
const titlesOf = (results) => results.jobs.items.map((job) => job.title);
const titles = async (fields) => titlesOf(await search(fields));

function inTown(name) {
  const { latitude, longitude } = towns.find((town) => town.name === name);
  return { location: name, latitude, longitude, locationSource: "approximate" };
}

describe("words", () => {
  test.each([
    ["welders", { title: "Welder" }],
    ["welding", { title: "Welder" }],
    ["engineeri", { title: "Engineering Lead" }],
    ["apprentice", { jobType: "Apprenticeship" }],
    ["cafe", { title: "Café Manager" }],
    ["CAFÉ", { title: "Cafe Manager" }],
    ["cam", { requiredSkills: ["CAD/CAM"] }],
    ["c++", { requiredSkills: ["C++"] }],
    ["IT", { title: "IT Technician" }],
    ["o’brien", { description: "Report to Ms O'Brien." }],
    ["welding jobs in Bideford", { title: "Welder", location: "Bideford" }],
  ])("%s finds a job with %j, and no other", async (q, fields) => {
    await createJob({ requiredSkills: ["C#"], description: "It is a good place to learn." });
    const { title } = await createJob(fields);
    const results = await search({ q });
    expect(titlesOf(results)).toEqual([title]);
    expect(results.searchedInstead).toBeNull();
  });

  test("a title counts for more than a skill, a company's name or a description", async () => {
    const company = await createCompany({ name: "Laser Works" });
    await createJob({ title: "Laser Operator" });
    await createJob({ title: "By skill", requiredSkills: ["Lasers"] });
    await createJob({ title: "By company", companyId: company.id });
    await createJob({ title: "By description", description: "Dust the laser." });
    expect(await titles({ q: "laser" })).toEqual([
      "Laser Operator",
      "By skill",
      "By company",
      "By description",
    ]);
  });

  test("a job is found by its new words after an edit, or a change of company name", async () => {
    const company = await createCompany({ name: "Heron Boats" });
    const { id } = await createJob({ title: "Rigger", companyId: company.id });
    await db().job.update({ where: { id }, data: { title: "Painter" } });
    await db().company.update({ where: { id: company.id }, data: { name: "Curlew Boats" } });
    expect(await titles({ q: "curlew painter" })).toEqual(["Painter"]);
    expect(await titles({ q: "heron" })).toEqual([]);
    expect(await titles({ q: "rigger" })).toEqual([]);
  });
});

describe("typos", () => {
  test.each([
    ["aprentice", "apprenticeship"],
    ["Barnstable", "barnstaple"],
    ["wleder", "welder"],
    ["Welder in Barnstable", "Welder in barnstaple"],
  ])("%s is searched as %s", async (q, searchedInstead) => {
    await createJob({ location: "Bideford" });
    await createJob({ title: "Welder", jobType: "Apprenticeship", location: "Barnstaple" });
    const results = await search({ q });
    expect(titlesOf(results)).toEqual(["Welder"]);
    expect(results.searchedInstead).toBe(searchedInstead);
  });

  test("a real word is left alone when only the filters find nothing", async () => {
    await createJob({ title: "Baker" });
    await createJob({ title: "Maker", jobType: "Seasonal" });
    const results = await search({ q: "baker", type: "Seasonal" });
    expect(results).toMatchObject({ jobs: { total: 0 }, searchedInstead: null });
  });

  test("no word is given away from a job that the public cannot see", async () => {
    const hidden = await createCompany({ name: "Kittiwake", review: "pending" });
    await createJob({ companyId: hidden.id });
    await createJob({ title: "Submarine Pilot", state: "draft" });
    await createJob({ title: "Taxidermist", suspendedAt: new Date() });
    for (const q of ["kittiwake", "kitiwake", "submarime", "taxidermst"]) {
      expect(await search({ q })).toMatchObject({
        jobs: { total: 0 },
        counts: { sector: [], type: [], location: [] },
        searchedInstead: null,
        suggestion: null,
      });
    }
  });
});

test("each count is what choosing that value would find", async () => {
  const { id: companyId } = await createCompany({ sector: "Electronics" });
  await createJob({ title: "Tester", companyId });
  await createJob({ title: "Tester", companyId, jobType: "Seasonal", location: "Lynton" });
  await createJob({ title: "Tester", jobType: "Seasonal" });
  await createJob({ title: "Cleaner", companyId, jobType: "Seasonal" });
  const chosen = { q: "tester", type: "Seasonal" };

  const { jobs, counts } = await search(chosen);
  expect(jobs.total).toBe(2);
  expect(counts.type).toEqual([
    { value: "Full-time", count: 1 },
    { value: "Seasonal", count: 2 },
  ]);
  for (const filter of ["sector", "type", "location"] as const) {
    const values = counts[filter];
    expect(values).toHaveLength(2);
    for (const { value, count } of values) {
      expect((await search({ ...chosen, [filter]: value })).jobs.total).toBe(count);
    }
  }
});

describe("distance", () => {
  test("jobs within reach come nearest first, each with its distance", async () => {
    for (const town of ["Braunton", "Barnstaple", "Bideford", "Holsworthy"]) {
      await createJob({ title: town, ...inTown(town) });
    }
    await createJob({ title: "Nowhere known" });
    const { jobs } = await search({ near: "barnstaple", miles: 10 });
    expect(jobs.items.map((job) => [job.title, job.miles])).toEqual([
      ["Barnstaple", 0],
      ["Braunton", 4.9],
      ["Bideford", 7.9],
    ]);
  });

  test("a place that nobody knows narrows nothing", async () => {
    await createJob();
    const results = await search({ near: "Zzyzx", sort: "nearest" });
    expect(results).toMatchObject({ place: null, sort: "newest", jobs: { total: 1 } });
  });
});

describe("sorting", () => {
  test("pay is compared across periods, and unknown pay comes last", async () => {
    await createJob({ title: "£13 an hour", salaryMin: 13, salaryMax: 13, salaryPeriod: "hour" });
    await createJob({ title: "From £30k", salaryMin: 30_000, salaryPeriod: "year" });
    await createJob({ title: "To £2k a month", salaryMax: 2000, salaryPeriod: "month" });
    await createJob({ title: "Competitive" });
    expect(await titles({ sort: "pay" })).toEqual([
      "From £30k",
      "£13 an hour",
      "To £2k a month",
      "Competitive",
    ]);
  });

  test("by closing date, or by default the newest first", async () => {
    const posted = (year) => ({ publishedAt: new Date(`${year}-01-01`) });
    await createJob({ title: "Soon", deadline: new Date("2090-01-01"), ...posted(2020) });
    await createJob({ title: "Later", deadline: new Date("2091-01-01"), ...posted(2021) });
    await createJob({ title: "Never", ...posted(2022) });
    expect(await titles({ sort: "closing" })).toEqual(["Soon", "Later", "Never"]);
    expect(await titles({})).toEqual(["Never", "Later", "Soon"]);
  });
});

test("paging shows each job once, and a page past the end is the last", async () => {
  const shared = { companyId: (await createCompany()).id, publishedAt: new Date() };
  for (let made = 0; made <= jobsPerPage; made++) await createJob(shared);
  const last = await search({ page: 999 });
  expect(last.jobs).toMatchObject({ page: 2, pageCount: 2, total: jobsPerPage + 1 });
  expect(new Set([...(await titles({})), ...titlesOf(last)]).size).toBe(jobsPerPage + 1);
});

test.each([
  [{ near: "Barnstaple", miles: 2 }, "near=Barnstaple&miles=5"],
  [{ q: "welder", type: "Seasonal", location: "Braunton" }, "q=welder&location=Braunton"],
  [{ q: "welder", type: "Seasonal", location: "Lynton" }, "q=welder"],
  [{ q: "underwater welder" }, "q=welder"],
  [{ q: "wleder", type: "Seasonal" }, "q=welder"],
  [{ q: "astronaut", type: "Full-time" }, "type=Full-time"],
])("when %j finds nothing, the nearest search is %s", async (fields, query) => {
  await createJob({ title: "Welder", ...inTown("Braunton") });
  const { suggestion } = await search(fields);
  expect(jobSearchPath(suggestion.search)).toBe(`/careers?${query}`);
  expect(suggestion.total).toBe(1);
});

test("age, experience and a driving licence narrow a search, and are counted", async () => {
  await createJob({ title: "Taster", jobType: "Work experience", youngestAgeBand: "school" });
  await createJob({ title: "Rider", needsLicence: true });
  await createJob({ title: "Fitter", needsExperience: true });
  await createJob({ title: "Foreman", youngestAgeBand: "adult", needsExperience: true });
  const found = async (filters) =>
    (await search(filters)).jobs.items.map(({ title }) => title).sort();

  expect(await found({ age: "school" })).toEqual(["Taster"]);
  expect(await found({ age: "young" })).toEqual(["Fitter", "Rider", "Taster"]);
  expect(await found({ age: "any", experience: "none" })).toEqual(["Rider", "Taster"]);
  expect(await found({ age: "young", licence: "none" })).toEqual(["Fitter", "Taster"]);
  expect((await search({ age: "young", licence: "none" })).counts).toMatchObject({
    age: [
      { value: "school", count: 1 },
      { value: "young", count: 2 },
    ],
    experience: [{ value: "none", count: 1 }],
    licence: [{ value: "none", count: 2 }],
  });
});
