import { expect, test } from "vitest";
import { moveClock } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { absoluteUrl } from "~/platform/settings.server";
import { readDemoMailbox } from "./outbox/demo-mailbox.server";
import { notify } from "./notify.server";
import { savePreferences } from "~/features/accounts/preferences/preferences.server";
import { sendDigests } from "./send-digests.server";
import { unsubscribePath } from "./unsubscribe.server";

function tell({ id }, summary) {
  const action = { label: "Open", path: "/account/applications" };
  return notify(id, { kind: "news", subject: "News", paragraphs: [summary], summary, action });
}

async function mailAfterDigestsAt(time, { email }) {
  moveClock(time);
  await sendDigests(new Date());
  return readDemoMailbox(email);
}

test("somebody who chose at once is told at once, with a way to stop", async () => {
  const sam = await createAccount();
  await tell(sam, "You were shortlisted");
  const [mail] = await readDemoMailbox(sam.email);
  expect(mail.text).toContain("You were shortlisted");
  expect(mail.html).toContain(absoluteUrl(unsubscribePath(sam.id)));
});

test.each([{ mailFrequency: "off" }, { suspendedAt: new Date() }])(
  "an account with %o hears nothing",
  async (fields) => {
    moveClock("2027-07-01T12:00Z");
    const sam = await createAccount(fields);
    await tell(sam, "You were shortlisted");
    expect(await mailAfterDigestsAt("2027-07-03T12:00Z", sam)).toEqual([]);
  },
);

test.each([
  ["summer", "2027-07-01T12:00Z", "2027-07-02T06:59Z", "2027-07-02T07:00Z"],
  ["winter", "2027-12-01T12:00Z", "2027-12-02T07:59Z", "2027-12-02T08:00Z"],
])("in %s, the digest goes at 8am in London", async (_, happened, early, due) => {
  moveClock(happened);
  const sam = await createAccount({ mailFrequency: "daily" });
  for (const line of ["You were shortlisted", "New message", "New message"]) await tell(sam, line);

  expect(await mailAfterDigestsAt(early, sam)).toEqual([]);
  const [digest] = await mailAfterDigestsAt(due, sam);
  expect(digest.subject).toBe("Your daily digest: 2 updates");
  expect(digest.text).toContain(`You were shortlisted:\n${absoluteUrl("/account/applications")}`);
  expect(digest.text).toContain(unsubscribePath(sam.id));
});

test("a missed digest is made up once, by however many servers, and later news waits", async () => {
  moveClock("2027-07-01T12:00Z");
  const sam = await createAccount({ mailFrequency: "daily" });
  await tell(sam, "First");

  moveClock("2027-07-04T15:00Z");
  await Promise.all([1, 2, 3].map(() => sendDigests(new Date())));
  await tell(sam, "Second");
  expect(await mailAfterDigestsAt("2027-07-04T16:00Z", sam)).toHaveLength(1);

  const [next] = await mailAfterDigestsAt("2027-07-05T07:00Z", sam);
  expect(next.text).toContain("Second");
  expect(next.text).not.toContain("First");
});

test("a very long digest comes in parts, and leaves nothing out", async () => {
  moveClock("2027-07-01T12:00Z");
  const sam = await createAccount({ mailFrequency: "daily" });
  const lines = Array.from({ length: 130 }, (_, n) => ({ label: `Job ${n}`, path: `/job/${n}` }));
  await notify(sam.id, { kind: "news", subject: "News", paragraphs: [], summary: lines });

  const parts = await mailAfterDigestsAt("2027-07-02T12:00Z", sam);
  expect(parts.map(({ subject }) => subject).sort()).toEqual([
    "Your daily digest: 130 updates (part 1 of 2)",
    "Your daily digest: 130 updates (part 2 of 2)",
  ]);
  const listed = parts.flatMap(({ text }) => text.match(/Job \d+/g));
  expect(listed.sort()).toEqual(lines.map(({ label }) => label).sort());
});

test.each([
  ["off", 0],
  ["instant", 1],
])("changing to %s with news waiting leads to %i digests", async (mailFrequency, count) => {
  moveClock("2027-07-01T12:00Z");
  const sam = await createAccount({ mailFrequency: "daily" });
  await tell(sam, "You were shortlisted");
  await savePreferences(sam.id, { mailFrequency, marketing: false });
  expect(await mailAfterDigestsAt("2027-07-02T12:00Z", sam)).toHaveLength(count);
});
