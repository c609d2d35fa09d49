import { beforeEach, expect, test } from "vitest";
import { moveClock } from "#tests/support/clock";
import {
  createAccount,
  createApplication,
  createCompany,
  createJob,
  createStory,
} from "#tests/support/factories";
import { mailTo } from "#tests/support/mailbox";
import { sendDigests } from "~/features/notifications/send-digests.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { db, transaction } from "~/platform/db.server";
import { type AlertFrequency, fromQuery } from "./alert";
import { createAlert, followCompany } from "./create-alert.server";
import { sendAlerts } from "./send-alerts.server";
import { mostListed } from "./take-news.server";

type Person = Awaited<ReturnType<typeof createAccount>>;

/** 1 June 2027 is a Tuesday, and London is an hour ahead of UTC. */
const june = (day: number, time = "07:05") =>
  new Date(`2027-06-${String(day).padStart(2, "0")}T${time}+01:00`);

beforeEach(() => moveClock(june(1, "12:00")));

const watch = (person: Person, query = "", frequency: AlertFrequency = "daily") =>
  createAlert(person, fromQuery(query), frequency, new Date());

async function runAt(time: Date) {
  moveClock(time);
  await sendAlerts(time);
}

async function received(person: Person) {
  await finishBackgroundWork();
  return (await mailTo(person.email)).reverse();
}

/** The job ids and story slugs in each email, oldest email first. */
async function told(person: Person) {
  const all = await received(person);
  return all.map(({ links }) =>
    links.flatMap((link) => /\/(?:job|news)\/(.+)/.exec(link)?.[1] ?? []),
  );
}

test("a daily alert sends new matching jobs at seven, once, and nothing on a quiet day", async () => {
  const sam = await createAccount();
  await createJob({ title: "Welder who was already there" });
  await watch(sam, "q=welder&near=Barnstaple&miles=5&licence=none");
  const near = { latitude: 51.08, longitude: -4.06, locationSource: "pin" } as const;
  const job = await createJob({ title: "Welder", ...near });
  await createJob({ title: "Baker", ...near });
  await createJob({ title: "Welder", ...near, latitude: 50.8 });
  await createJob({ title: "Welder", ...near, needsLicence: true });

  await runAt(june(2, "06:59"));
  expect(await told(sam)).toEqual([]);
  await runAt(june(2, "07:00"));
  const later = await createJob({ title: "Welder", ...near });
  await runAt(june(2, "23:00"));
  expect(await told(sam)).toEqual([[job.id]]);
  await runAt(june(3));
  await runAt(june(4));
  expect(await told(sam)).toEqual([[job.id], [later.id]]);
});

test("an alert for jobs that need no experience leads to those that do not say", async () => {
  const [strict, wider] = [await createAccount(), await createAccount()];
  await watch(strict, "experience=none");
  await watch(wider, "experience=unstated");
  const open = await createJob({ needsExperience: false });
  const silent = await createJob({ needsExperience: null });

  await runAt(june(2));
  expect(await told(strict)).toEqual([[open.id]]);
  expect((await received(strict))[0].links.join()).toContain("/careers?experience=unstated");
  expect((await told(wider)).flat().sort()).toEqual([open.id, silent.id].sort());
});

test("a weekly alert waits for Monday, and catches up if Monday is missed", async () => {
  const sam = await createAccount();
  await createJob();
  await watch(sam, "", "weekly");
  const job = await createJob();

  await runAt(june(6));
  expect(await told(sam)).toEqual([]);
  await runAt(june(9));
  expect(await told(sam)).toEqual([[job.id]]);
});

test("a job published long ago is sent when it first becomes public", async () => {
  const sam = await createAccount();
  const company = await createCompany({ review: "pending" });
  const publishedAt = new Date("2027-01-01");
  const waiting = await createJob({ companyId: company.id, publishedAt });
  const hidden = await createJob({ suspendedAt: publishedAt, publishedAt });
  await watch(sam);
  await runAt(june(2));
  expect(await told(sam)).toEqual([]);

  await db().company.update({ where: { id: company.id }, data: { review: "approved" } });
  await runAt(june(3));
  await db().job.update({ where: { id: hidden.id }, data: { suspendedAt: null } });
  await runAt(june(4));
  expect(await told(sam)).toEqual([[waiting.id], [hidden.id]]);
});

test("making a second alert does not swallow what the first is about to send", async () => {
  const sam = await createAccount();
  await watch(sam, "q=welder");
  const job = await createJob({ title: "Welder" });
  await watch(sam);
  await watch(sam, "q=Welder", "daily");

  await runAt(june(2));
  expect(await told(sam)).toEqual([[job.id]]);
});

test("following a company brings its new jobs, and its stories when their time comes", async () => {
  const sam = await createAccount();
  const { id: companyId, slug } = await createCompany({ name: "Taw Boats" });
  await createStory({ companyId });
  const scheduled = await createStory({ companyId, publishedAt: june(2, "15:00") });
  await followCompany(sam, slug, new Date());
  const job = await createJob({ companyId });
  const story = await createStory({ companyId });
  await createStory({ companyId, publishedAt: null });
  await createStory();
  await createJob();

  for (const day of [2, 3, 4]) await runAt(june(day));
  expect(await told(sam)).toEqual([[job.id, story.slug], [scheduled.slug]]);
  expect((await received(sam))[0]?.subject).toBe("1 new job and 1 new story from Taw Boats");
});

test("overlapping alerts on several servers at once name each job and story once", async () => {
  const { id: companyId, slug } = await createCompany();
  const people = [await createAccount(), await createAccount()];
  for (const person of people) {
    await watch(person);
    await watch(person, "type=Full-time");
    await followCompany(person, slug, new Date());
  }
  const jobs = [await createJob({ companyId }), await createJob({ companyId })];
  const story = await createStory({ companyId });

  await Promise.all([1, 2, 3, 4].map(() => sendAlerts(june(2))));
  for (const person of people) {
    expect((await told(person)).flat().sort()).toEqual(
      [...jobs.map(({ id }) => id), story.slug].sort(),
    );
  }
});

test("a crash before the commit sends nothing and loses nothing", async () => {
  const sam = await createAccount();
  await watch(sam);
  const job = await createJob();

  const crash = transaction(async () => {
    await sendAlerts(june(2));
    throw new Error("The power went off");
  });
  await expect(crash).rejects.toThrow("power");
  expect(await told(sam)).toEqual([]);
  await runAt(june(2, "08:05"));
  expect(await told(sam)).toEqual([[job.id]]);
});

test("jobs that do not fit in one email come in the next, most urgent first", async () => {
  const sam = await createAccount();
  const { id: companyId } = await createCompany();
  await watch(sam);
  const relaxed = await createJob({ companyId });
  for (let made = 0; made < mostListed; made++) await createJob({ companyId, deadline: june(20) });

  await runAt(june(2));
  await runAt(june(3));
  const [first, second] = await told(sam);
  expect(first).toHaveLength(mostListed);
  expect(second).toEqual([relaxed.id]);
  expect((await received(sam))[0]?.text).toContain("There is more");
});

test("nobody hears of a job that they are too young for, have applied for, or have blocked", async () => {
  const sam = await createAccount({ ageBand: "young" });
  const blocked = await createCompany();
  await watch(sam);
  await followCompany(sam, blocked.slug, new Date());
  await db().block.create({ data: { accountId: sam.id, companyId: blocked.id } });
  await createJob({ companyId: blocked.id });
  await createStory({ companyId: blocked.id });
  await createApplication({ applicantId: sam.id });
  const forAdults = await createJob({ youngestAgeBand: "adult" });
  const suitable = await createJob();

  await runAt(june(2));
  await db().account.update({ where: { id: sam.id }, data: { ageBand: "adult" } });
  await runAt(june(3));
  expect(await told(sam)).toEqual([[suitable.id], [forAdults.id]]);
});

test.each([{ mailFrequency: "off" }, { suspendedAt: new Date(0) }] as const)(
  "an account with %o gets nothing, and catches up afterwards",
  async (state) => {
    const sam = await createAccount(state);
    await watch(sam);
    const job = await createJob();
    await runAt(june(2));
    expect(await told(sam)).toEqual([]);

    const data = { mailFrequency: "instant", suspendedAt: null } as const;
    await db().account.update({ where: { id: sam.id }, data });
    await runAt(june(3));
    expect(await told(sam)).toEqual([[job.id]]);
  },
);

test("somebody who takes a daily digest finds each job in that morning's", async () => {
  const sam = await createAccount({ mailFrequency: "daily" });
  await watch(sam);
  const jobs = [await createJob(), await createJob()];

  await runAt(june(2));
  expect(await told(sam)).toEqual([]);
  await sendDigests(june(2, "08:00"));
  expect((await told(sam)).map((ids) => ids.sort())).toEqual([jobs.map(({ id }) => id).sort()]);
});
