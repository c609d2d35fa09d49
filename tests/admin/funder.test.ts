import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createCompany,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { saveViews } from "~/features/companies/views.server";
import { tablesThatMention } from "#tests/support/traces";
import { createStaff } from "#tests/support/schools";
import { purgeApplications } from "~/features/hiring/delete-applications.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { findOwnRecords } from "~/features/privacy/own-records.server";
import { db } from "~/platform/db.server";

const csv = async (path) => (await (await signedIn(await createAdmin())).get(path)).body;

test("the report hides small numbers of children, and is the same after the purge", async () => {
  const [createdAt, appliedAt] = [new Date("2024-01-01"), new Date("2025-03-10")];
  const [welder, baker] = [
    await createJob({ location: "bideford", publishedAt: appliedAt }),
    await createJob({ location: "Northam", publishedAt: createdAt }),
  ];
  const apply = (job, { id, ageBand }, status = "pending") =>
    createApplication({ jobId: job.id, applicantId: id, ageBand, status, appliedAt });
  const young = [];
  for (let count = 0; count < 5; count++)
    young.push(await createAccount({ ageBand: "young", createdAt }));
  for (const person of young) await apply(welder, person);
  await apply(baker, young[0]);
  await apply(welder, await createAccount({ ageBand: "adult", createdAt }), "hired");

  const path = "/admin/figures/report.csv?from=2025-03-01&to=2025-03-31";
  const before = await csv(path);
  for (const line of [
    /People reached,"Finished Year 11, and under 18",Signed up or applied,5\r/,
    /Bideford,Jobs,1\r/,
    /Bideford,Applications,5\r/,
    /In all,Hires,Total,fewer than 5\r/,
  ]) {
    expect(before).toMatch(line);
  }
  expect(before).not.toContain("Northam");
  await purgeApplications(new Date("2099-01-01"));
  expect([await db().application.count(), await csv(path)]).toEqual([0, before]);
  expect(await csv("/admin/figures/report.csv?from=2025-04-01&to=2025-04-30")).not.toContain(
    "Bideford",
  );

  const { id } = young[0];
  expect((await findOwnRecords(id)).reachedDays).toMatchObject([{ day: appliedAt }]);
  await deleteAccount(id, id);
  expect(await tablesThatMention(id)).not.toContain("reached_days");
  expect(await csv(path)).toMatch(/Bideford,Applications,5\r/);
});

const rowsOf = async (path) => parse(await csv(path), { bom: true, columns: true });
const report = (from, to) => rowsOf(`/admin/figures/report.csv?from=${from}&to=${to}`);
const figuresFor = (rows, table, measure) =>
  Object.fromEntries(
    rows
      .filter((row) => row.Table === table && row.Measure === measure)
      .map((row) => [row.Group, row.Figure]),
  );

test("no total, neighbour, other period or other file gives away a few children", async () => {
  const year = new Date().getFullYear() - 1;
  const sent = [
    ["Bideford", 15, "03-10"],
    ["Barnstaple", 10, "03-10"],
    ["Lynton", 1, "03-11"],
    ["Northam", 1, "03-12"],
    ["Braunton", 1, "04-01"],
  ];
  for (const [location, count, day] of sent) {
    const [job, at] = [await createJob({ location }), new Date(`${year}-${day}T12:00Z`)];
    for (let made = 0; made < count; made++) {
      const { id } = await createAccount({ ageBand: "young", createdAt: at });
      const status = count === 1 ? "hired" : "pending";
      await createApplication({
        jobId: job.id,
        applicantId: id,
        ageBand: "young",
        status,
        appliedAt: at,
      });
    }
  }

  for (const last of ["03-10", "03-11", "03-12", "04-30"]) {
    const rows = await report(`${year}-03-01`, `${year}-${last}`);
    expect(figuresFor(rows, "By town", "Applications")).toEqual({
      Barnstaple: "10",
      Bideford: "15",
    });
    expect(figuresFor(rows, "In all", "Total")).toMatchObject({
      Applications: "25",
      Hires: "fewer than 5",
    });
    expect(Object.values(figuresFor(rows, "People reached", "Signed up or applied"))).toEqual([
      "fewer than 5",
      "25",
      "fewer than 5",
    ]);
  }
  expect((await rowsOf(`/admin/figures.csv?to=${year}-04`)).slice(-2)).toMatchObject([
    { "Sign-ups": "25", Applications: "25", "Outcome: Hired": "0" },
    { "Sign-ups": "0", Applications: "0", "Outcome: Hired": "0" },
  ]);
  const page = await (await signedIn(await createAdmin())).get("/admin/figures");
  expect(page.text).toContain("counted in fives");
});

test("the overview and the funder's page count the same jobs, and only real companies", async () => {
  const suspendedAt = new Date();
  const { id: companyId } = await createCompany();
  await createEmployer({ origin: "source" });
  await createCompany({ origin: "operator" });
  await createJob({ companyId });
  const stopped = await createJob({ companyId, suspendedAt });
  await db().suspension.create({ data: { subjectId: stopped.id, companyId } });
  for (const fields of [{ origin: "source" }, { origin: "hidden" }, { suspendedAt }])
    await createJob({ companyId: (await createCompany(fields)).id });

  const { text } = await (await signedIn(await createAdmin())).get("/admin");
  expect(text).toMatch(/2 companies added[^]*3 jobs published/);
  expect(await csv("/admin/figures/report.csv")).toContain("In all,Jobs,Total,3\r");
});

test("parents and teachers are not people reached, even after the purge, and nobody counts twice in a year", async () => {
  const createdAt = new Date("2024-02-01");
  const { id: jobId } = await createJob();
  for (let count = 0; count < 5; count++) {
    const [parent, seeker] = [
      await createAccount({ createdAt }),
      await createAccount({ createdAt }),
    ];
    await createStaff({ createdAt, approved: false });
    const pupil = await createAccount({ ageBand: "school", createdAt });
    await createApplication({
      jobId,
      applicantId: pupil.id,
      ageBand: "school",
      guardianEmail: parent.email,
      appliedAt: createdAt,
    });
    for (const day of ["2024-06-01", "2025-06-01", "2026-03-01"])
      await createApplication({ applicantId: seeker.id, appliedAt: new Date(day) });
  }
  const reached = async (from, to) =>
    Object.values(figuresFor(await report(from, to), "People reached", "Signed up or applied"));

  for (let round = 0; round < 2; round++) {
    expect(await reached("2024-01-01", "2024-12-31")).toEqual(["5", "fewer than 5", "5"]);
    expect(await reached("2025-04-01", "2026-03-31")).toEqual([
      "fewer than 5",
      "fewer than 5",
      "5",
    ]);
    await purgeApplications(new Date("2099-01-01"));
  }
});

test("a person's press of an outside link is counted, with no cookie, and a crawler's is not", async () => {
  const { id } = await createJob({ applyUrl: "https://example.org/apply" });
  for (const agent of [
    "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
    "Googlebot/2.1",
  ]) {
    const { headers } = await visitor().get(`/job/${id}/go`, {
      followRedirects: false,
      headers: { "user-agent": agent },
    });
    expect([headers.get("location"), headers.get("set-cookie")]).toEqual([
      "https://example.org/apply",
      null,
    ]);
  }
  await saveViews();
  expect(await csv("/admin/figures/report.csv")).toMatch(
    /Presses of links to apply elsewhere,Total,1\r/,
  );
});

test("the marketing list has only adults who agreed, and when", async () => {
  const { email } = await createAccount({
    ageBand: "adult",
    marketingConsentAt: new Date("2026-02-03T10:00Z"),
  });
  await createAccount({ ageBand: "adult" });
  expect((await csv("/admin/marketing.csv")).trim().split("\r\n").slice(1)).toEqual([
    expect.stringMatching(`^${email},.*2026-02-03 10:00`),
  ]);
});
