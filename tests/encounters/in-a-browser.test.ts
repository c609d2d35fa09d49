import { expect, test } from "vitest";
import { expectToSee, follow, openBrowser, phone, press } from "#tests/support/browser";
import { moveClockBy } from "#tests/support/clock";
import { createEmployer } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { inDays } from "#tests/support/placements";
import { createPupil, createStaff } from "#tests/support/schools";
import { day } from "~/lib/dates";

test("without JavaScript, a talk goes from a request to the record", async () => {
  const staff = await createStaff();
  const employer = await createEmployer({ name: "Anvil Works", openTo: ["visit"] });
  for (const firstName of ["Ann", "Ben", "Cy"])
    await createPupil(staff.schoolId, { firstName, tutorGroup: "10B" });

  const tess = await openBrowser({ as: staff, ...phone });
  await tess.goto("/school/encounters");
  await press(tess, "Reject non-essential");
  await follow(tess, "Ask an employer");
  await follow(tess, "Anvil Works");
  await tess.getByLabel("Date").fill(inDays(1));
  await tess.getByLabel("Start time").fill("09:00");
  await tess.getByLabel("Year group").selectOption("Year 10");
  await tess.getByLabel("Number of pupils").fill("3");
  await press(tess, "Send request");
  await expectToSee(tess, "Waiting for an answer");

  await waitForMail(employer.email, "A request from a school: Talk with Combe School");
  const erin = await openBrowser({ as: employer, ...phone });
  await erin.goto("/dashboard");
  await press(erin, "Reject non-essential");
  await follow(erin, "Answer a request from Combe School");
  await expectToSee(erin, "3 pupils in Year 10");
  expect(await erin.content()).not.toContain("Reed");
  await press(erin, "Accept");

  const { link } = await waitForMail(staff.email, "Agreed: Talk with Anvil Works");
  moveClockBy(day);
  await tess.goto(link);
  await follow(tess, "Confirm who came");
  await press(tess, "Record it");
  await tess.getByLabel("Ben Reed").check();
  await press(tess, "Save who came");
  await expectToSee(tess, "2 pupils");

  await follow(tess, "Evidence");
  await expectToSee(tess, "1 pupil has none");
  expect(await tess.locator("#pupils tbody tr").first().innerText()).toMatch(/Ben Reed[^]*None/);
});
