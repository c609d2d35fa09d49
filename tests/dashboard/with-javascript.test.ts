import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { expectToSee, openBrowser } from "#tests/support/browser";
import {
  createAccount,
  createApplication,
  createEmployer,
  createJob,
  createMember,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { busyPhoto, sampleHeic } from "#tests/support/sample-files";
import { inviteColleague } from "~/features/companies/team/invite-colleague.server";
import { db } from "~/platform/db.server";

const narrow = { javaScriptEnabled: true, viewport: { width: 320, height: 640 } };

async function expectAccessible(page, path: string) {
  await page.goto(path);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await accessibilityProblems(page), `${path}, ${colorScheme}`).toEqual([]);
  }
  expect(await page.evaluate("document.documentElement.scrollWidth"), path).toBe(320);
}

test("every screen passes axe in both themes, and fits 320 px", async () => {
  const owner = await createEmployer({ review: "rejected", reviewNote: "Add your address." });
  const companyId = owner.company.id;
  const [job, draft] = [
    await createJob({ companyId }),
    await createJob({ companyId, state: "draft" }),
  ];
  const [colleague, invited] = [await createMember(owner.company), await createAccount()];
  await createApplication({ jobId: job.id });
  await inviteColleague(owner, invited.email, new Date());

  const page = await openBrowser({ as: owner, ...narrow });
  const paths = [
    ...["", "/profile", "/profile/pin", "/profile/delete", "/jobs", "/jobs/new", "/team"],
    ...["close", "extend", "relist", "delete"].map((dialog) => `/jobs/${job.id}/${dialog}`),
    ...["remove", "hand-over"].map((dialog) => `/team/${colleague.id}/${dialog}`),
    `/jobs/${draft.id}/preview`,
    "/team/leave",
  ];
  for (const path of paths) await expectAccessible(page, `/dashboard${path}`);
  const { link } = await waitForMail(invited.email);
  await expectAccessible(await openBrowser({ as: invited, ...narrow }), link);
}, 180_000);

test("a heavy photo is previewed and shrunk, and one that the browser cannot read is sent as it is", async () => {
  const page = await openBrowser({ as: await createEmployer(), javaScriptEnabled: true });
  await page.goto("/dashboard/profile", { waitUntil: "networkidle" });
  const hero = page.getByLabel("Cover image");
  const chosenBytes = () => hero.evaluate((input: HTMLInputElement) => input.files?.[0]?.size);

  await hero.setInputFiles({ name: "a.heic", mimeType: "image/heic", buffer: sampleHeic() });
  await expectToSee(page, "Your browser cannot show this file");
  await page.getByRole("button", { name: "Do not use this one" }).click();
  expect(await chosenBytes()).toBeUndefined();

  const unreadable = Buffer.concat([sampleHeic(), Buffer.alloc(400_000)]);
  await hero.setInputFiles({ name: "b.heic", mimeType: "image/heic", buffer: unreadable });
  await expectToSee(page, "Ready to save");
  expect(await chosenBytes()).toBe(unreadable.length);

  const buffer = await busyPhoto(2000, 1000);
  await hero.setInputFiles({ name: "c.jpg", mimeType: "image/jpeg", buffer });
  await page.getByAltText("What you chose").waitFor();
  await expectToSee(page, "Ready to save");
  expect(buffer.length).toBeGreaterThan(1_000_000);
  expect(await chosenBytes()).toBeLessThanOrEqual(300 * 1024);
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByRole("button", { name: "Save profile" }).click();
  await page.getByAltText("The picture in use").waitFor();
  expect(await db().storedFile.count({ where: { heroOf: { some: {} } } })).toBe(1);
});

test("clicking the map moves the pin there", async () => {
  const owner = await createEmployer();
  const page = await openBrowser({ as: owner, javaScriptEnabled: true });
  await page.goto("/dashboard/profile/pin", { waitUntil: "networkidle" });

  await page.getByRole("img", { name: "Map with your pin" }).click({ position: { x: 30, y: 30 } });
  await expectToSee(page, "It is not saved yet");
  await page.getByRole("button", { name: "Save pin" }).click();
  await expectToSee(page, "Pin saved");

  const { latitude, longitude } = await db().company.findFirstOrThrow();
  expect(latitude).toBeGreaterThan(owner.company.latitude!);
  expect(longitude).toBeLessThan(owner.company.longitude!);
});
