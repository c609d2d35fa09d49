import { expect, onTestFinished, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
} from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { startSmtp } from "#tests/support/smtp";
import { nameGuardian } from "~/features/applications/guardians/name-guardian.server";
import { inviteToInterview } from "~/features/applications/messages/interviews.server";
import { asEditor } from "~/features/companies/company";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { decide } from "~/features/hiring/decide.server";
import { withdraw } from "~/features/hiring/withdraw.server";
import { suspend } from "~/features/moderation/suspend.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

async function interviewing() {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  changeSettings({ SMTP_URL: smtp.url });
  const employer = await createEmployer();
  const account = await createAccount({ mailFrequency: "off", ageBand: "school" });
  const { id } = await createApplication({
    companyId: employer.company.id,
    applicantId: account.id,
    ageBand: "school",
  });
  const [erin, path] = [await signedIn(employer), `/dashboard/applications/${id}`];
  const invite = async (startsAt: string) =>
    (await erin.get(`${path}/interview`)).submit({ startsAt, place: "The yard" });
  await invite("2037-07-01T14:30");

  /** What a calendar would make of each file that reached the address, oldest first. */
  async function entries(address = account.email) {
    await finishBackgroundWork();
    const files = smtp.received
      .filter(({ recipients }) => recipients.includes(address))
      .flatMap(({ attachments }) => attachments);
    const read = ({ content }) =>
      Object.fromEntries(
        String(content)
          .replace(/\r\n /g, "")
          .split("\r\n")
          .map((line) => /^([A-Z-]*)[;:]?(.*)/.exec(line).slice(1)),
      );
    return files.map(read).sort((a, b) => a.SEQUENCE - b.SEQUENCE);
  }
  return { employer, account, id, erin, path, invite, entries };
}

test("an invitation, its change and its cancellation are one calendar event, for the pupil and the adult", async () => {
  const { account, erin, path, invite, entries } = await interviewing();
  await invite("2037-07-02T09:00");
  await (
    await (await erin.get(path)).submit({}, { button: "Cancel the interview" })
  ).submit({ message: "Sorry, we are flooded." });

  for (const address of [account.email, "guardian@example.com"]) {
    const all = await entries(address);
    expect(
      all.map(({ METHOD, SEQUENCE, DTSTART, STATUS }) => [METHOD, SEQUENCE, DTSTART, STATUS]),
    ).toEqual([
      ["REQUEST", "0", "20370701T133000Z", "CONFIRMED"],
      ["REQUEST", "1", "20370702T080000Z", "CONFIRMED"],
      ["CANCEL", "2", "20370702T080000Z", "CANCELLED"],
    ]);
    expect(new Set(all.map(({ UID }) => UID)).size).toBe(1);
    expect(all[2].ORGANIZER).toMatch(/mailto:makers@example.com/i);
    expect(all[2].ATTENDEE).toContain(address);
  }
});

test.for([
  [
    "a refusal",
    ({ employer, id }) => decide(employer, [id], { status: "unsuccessful" }, new Date()),
  ],
  ["a withdrawal", ({ account, id }) => withdraw(account, id, new Date())],
  ["deleting the company", ({ employer }) => deleteCompany(asEditor(employer), new Date())],
])("%s takes the interview out of the calendar", async ([, end]) => {
  const scene = await interviewing();
  await end(scene);
  const [invitation, cancellation] = await scene.entries();
  expect(cancellation).toMatchObject({ METHOD: "CANCEL", SEQUENCE: "1", UID: invitation.UID });
});

test("an interview that follows one in the past is a new event", async () => {
  const { employer, id, entries } = await interviewing();
  const next = {
    startsAt: new Date("2037-08-01"),
    minutes: 30,
    place: "The yard",
    message: "Again?",
  };
  await inviteToInterview(employer, id, next, new Date("2037-07-03"));
  expect(new Set((await entries()).map(({ UID }) => UID)).size).toBe(2);
});

test("suspending the company, even silently, takes the interview out of both calendars", async () => {
  const { employer, id, entries } = await interviewing();
  const { guardianEmail } = await db().application.findUnique({ where: { id } });
  await suspend((await createAdmin()).id, "company", employer.company.id, null, new Date());
  for (const address of [undefined, guardianEmail]) {
    expect((await entries(address)).map(({ METHOD }) => METHOD)).toEqual(["REQUEST", "CANCEL"]);
  }
});

test("when a pupil deletes their account, their adult hears that the interview is off", async () => {
  const { account, id, entries } = await interviewing();
  const { guardianEmail } = await db().application.findUnique({ where: { id } });
  await deleteAccount(account.id, account.id);
  expect((await entries(guardianEmail)).map(({ METHOD }) => METHOD)).toEqual(["REQUEST", "CANCEL"]);
});

test("an adult who is dropped and named again ends with the interview in their calendar", async () => {
  const { account, id, entries } = await interviewing();
  const { guardianEmail } = await db().application.findUnique({ where: { id } });
  for (const email of ["aunt@example.org", guardianEmail])
    await nameGuardian(account, email, new Date(), id);
  expect((await entries(guardianEmail)).map(({ METHOD, SEQUENCE }) => METHOD + SEQUENCE)).toEqual([
    "REQUEST0",
    "CANCEL1",
    "REQUEST2",
  ]);
});
