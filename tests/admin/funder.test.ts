import { expect, test } from "vitest";
import { createAccount, createAdmin, createApplication, createJob } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { purgeApplications } from "~/features/applications/delete-applications.server";
import { saveViews } from "~/features/companies/views.server";
import { tablesThatMention } from "#tests/support/traces";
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
    /Bideford,Applications,6\r/,
    /Bideford,Hires,1\r/,
    /Northam,Applications,fewer than 5\r/,
  ]) {
    expect(before).toMatch(line);
  }
  await purgeApplications(new Date("2099-01-01"));
  expect([await db().application.count(), await csv(path)]).toEqual([0, before]);
  expect(await csv("/admin/figures/report.csv?from=2025-04-01&to=2025-04-30")).not.toContain(
    "Bideford",
  );

  const { id } = young[0];
  expect((await findOwnRecords(id)).reachedDays).toMatchObject([{ day: appliedAt }]);
  await deleteAccount(id, id);
  expect(await tablesThatMention(id)).not.toContain("reached_days");
  expect(await csv(path)).toMatch(/Bideford,Applications,6\r/);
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
