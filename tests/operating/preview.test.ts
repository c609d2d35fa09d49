import { expect, test } from "vitest";
import { createAccount, createEmployer, createJob } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { startNode } from "#tests/support/makers";
import { Person } from "#tests/support/person";
import { samplePdf } from "#tests/support/sample-files";
import { askToSignIn, confirmLink } from "#tests/support/sign-in";
import { ownSite } from "./sites";

test("under remix-serve the build keeps its headers and guards, signs in and takes a CV", async () => {
  const job = await createJob({ companyId: (await createEmployer()).company.id });
  const { email } = await createAccount();
  const preview = startNode(["--import", "tsx", "scripts/preview.ts"], { ...ownSite(), PORT: "0" });
  const sam = new Person(await preview.printed(/\[remix-serve\] (\S+)/));

  const careers = await sam.get("/careers");
  expect(careers.text).toContain(job.title);
  expect(careers.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(careers.headers.get("x-content-type-options")).toBe("nosniff");
  expect((await sam.get(careers.$("link[rel=stylesheet]").attr("href"))).status).toBe(200);
  expect((await sam.get("/healthz")).json).toMatchObject({ database: "up" });
  expect((await sam.get("/account")).path).toMatch(/^\/login/);
  const foreign = { headers: { origin: "https://elsewhere.example" } };
  await sam.post("/theme", { theme: "dark" }, foreign);
  expect(sam.cookies.has("theme")).toBe(false);
  await sam.post("/theme", { theme: "dark" });
  expect(sam.cookies.get("theme")).toBe("dark");

  await askToSignIn(sam, email);
  expect((await confirmLink(sam, email)).text).toContain("You are signed in.");
  const cv = new File([await samplePdf()], "cv.pdf");
  const form = await sam.get(`/job/${job.id}/apply`);
  const sent = await form.submit({ coverLetter: "Dear Erin", cv, privacy: true });
  expect(sent.text).toContain("Application submitted successfully!");
  await waitForMail(email, "has been sent");

  preview.child.kill("SIGTERM");
  expect((await preview.finished).status).toBe(0);
});
