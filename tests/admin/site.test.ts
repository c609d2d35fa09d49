import { expect, test } from "vitest";
import { createAdmin, createCompany, createEmployer, createJob } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { samplePng } from "#tests/support/sample-files";
import { openBrowser } from "#tests/support/browser";
import { db } from "~/platform/db.server";

const sitePage = async () => (await signedIn(await createAdmin())).get("/admin/site");
const textOf = async (path) => (await visitor().get(path)).text;

test("the operator's words take the place of ours, stay text, and can be restored", async () => {
  const words = {
    homeHeading: "<b>Made here</b>",
    aboutText: "We are a club.",
    makersText: "Join us.",
    banner: "Fair on Friday",
  };
  const saved = await (await sitePage()).submit(words);
  expect(await textOf("/")).toMatch(/Fair on Friday.*<b>Made here<\/b>/);
  expect(await textOf("/about")).toMatch(/We are a club.\s*Staying safe/);
  expect(await textOf("/for-makers")).not.toContain("Our mission");
  await saved.submit({}, { button: "Restore the standard words" });
  expect(await textOf("/")).toMatch(/Fair on Friday.*Discover Your Future/);
});

test.for([
  ["homeIntro", "/"],
  ["aboutIntro", "/about"],
  ["makersIntro", "/for-makers"],
])("%s keeps its paragraphs", async ([field, path]) => {
  await (await sitePage()).submit({ [field]: "We make things.\r\n\r\nCome and see." });
  expect((await visitor().get(path)).texts(".lead p")).toEqual([
    "We make things.",
    "Come and see.",
  ]);
});

test("neither the site's notice nor the overview's exact figures are printed", async () => {
  await (await sitePage()).submit({ banner: "Fair on Friday" });
  const page = await openBrowser({ as: await createAdmin() });
  for (const [path, words] of [
    ["/admin/figures", "Fair on Friday"],
    ["/admin", "2 sign-ups"],
  ]) {
    await page.goto(path);
    for (const media of ["screen", "print"]) {
      await page.emulateMedia({ media });
      expect((await page.innerText("body")).includes(words), media).toBe(media === "screen");
    }
  }
});

test("an added sector can be chosen, shown and searched like the others", async () => {
  const sector = { name: "Food & Drink", colour: "Gold", icon: "Heart" };
  const page = await (await sitePage()).submit(sector);
  expect((await page.submit({ ...sector, name: "food and drink" })).text).toContain(
    "called Food & Drink already",
  );
  const owner = await createEmployer();
  const profile = await (await signedIn(owner)).get("/dashboard/profile");
  expect((await profile.submit({}, { tamper: { sector: "Nonsense" } })).text).toContain(
    "Choose a sector from the list",
  );
  await profile.submit({ sector: "Food & Drink" });
  await createJob({ companyId: owner.company.id });
  expect((await visitor().get("/makers-map")).texts(".badge.sector-bolt")).toEqual([
    "Food & Drink",
  ]);
  expect((await visitor().get("/api/v1/jobs?sector=food+%26+drink")).json.total).toBe(1);
  expect((await page.submit({}, { button: "Remove Food & Drink" })).text).toContain(
    "Move its 1 company",
  );
});

test("a partner's logo is public until it is removed", async () => {
  const page = await (
    await sitePage()
  ).submit({ name: "Example Trust", logo: new File([await samplePng()], "logo.png") });
  const logo = (await visitor().get("/")).$("img[alt='Example Trust']").attr("src");
  expect((await visitor().get(logo)).status).toBe(200);
  await page.submit({}, { button: "Remove Example Trust" });
  expect(await db().storedFile.count()).toBe(0);
});

test("the operator's news comes from a page that is not among the makers", async () => {
  const editor = await (await sitePage()).submit({}, { button: "Write your own news" });
  await editor.submit({ title: "We are open", content: "Come in." });
  expect(await textOf("/news")).toMatch(/We are open/);
  expect(await textOf("/company/example-operator")).not.toContain("Claim");
  expect((await visitor().get("/api/v1/companies")).json.total).toBe(0);
});

test("a thin site has no empty section, no zero and no filter that finds nothing", async () => {
  for (const path of ["/", "/careers", "/makers-map", "/news"])
    expect(await textOf(path), path).not.toMatch(/\b0\b|coming soon|Latest/);
  expect((await visitor().get("/news")).texts("main select")).toEqual([]);
  const { slug } = await createCompany({ name: "Plain Works", sector: "Electronics" });
  expect(await textOf(`/company/${slug}`)).not.toContain("(0)");
  expect(await textOf("/")).toMatch(/Featured Makers.*Plain Works.*Get job alerts/);
  expect((await visitor().get("/makers-map")).texts("[name=sector] option")).toEqual([
    "All Sectors",
    "Electronics",
  ]);
});

test("an admin can post for a company's owner, who is told", async () => {
  const owner = await createEmployer();
  const admin = await signedIn(await createAdmin());
  await (
    await admin.get(`/admin/companies/${owner.company.id}/new-job`)
  ).submit({ title: "Packer", description: "Pack." });
  expect((await waitForMail(owner.email)).text).toContain("has written a job, “Packer”");
  expect(await db().job.findFirst()).toMatchObject({ state: "open", applyUrl: null });
});
