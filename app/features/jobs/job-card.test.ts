import { expect, test } from "vitest";
import { createEmployer, createJob } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { db } from "~/platform/db.server";

const cardFor = async (person, path = "/careers") =>
  (await person.get(path)).texts(".job-card").join();

test("nobody is shown the distance or the buttons that a card had for somebody else", async () => {
  const employer = await createEmployer();
  const point = { latitude: 51.08, longitude: -4.06, locationSource: "pin" };
  await createJob({ companyId: employer.company.id, followsCompany: false, ...point });

  expect(await cardFor(visitor(), "/careers?near=51.109,-4.06")).toContain("2 miles away");
  expect(await cardFor(visitor(), "/careers?near=51.138,-4.06")).toContain("4 miles away");
  const plain = await cardFor(visitor());
  expect(plain).not.toContain("away");
  expect(plain).toContain("Apply Now");
  expect(await cardFor(await signedIn(employer))).not.toContain("Apply Now");
});

test("a card follows its job and its company", async () => {
  await createJob({ title: "Welder" });
  expect(await cardFor(visitor())).toContain("Welder");
  await db().job.updateMany({ data: { title: "Rigger" } });
  expect(await cardFor(visitor())).toContain("Rigger");
  await db().company.updateMany({ data: { name: "Taw Boats" } });
  expect(await cardFor(visitor())).toContain("Taw Boats");
});
