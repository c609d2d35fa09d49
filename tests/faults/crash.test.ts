import { expect, test } from "vitest";
import { filesOnDisk } from "#tests/support/stored-files";
import { saveCv } from "~/features/cv/own-cv.server";
import { purgeFiles } from "~/features/files/remove-files.server";
import { day } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db, transaction } from "~/platform/db.server";
import { type Applicant, confirmation, createVacancy, newApplicant } from "./support/applicants";
import { startMailpit } from "./support/mailpit";
import { type Server, startServer } from "./support/server";

/** Keeps five applications in flight, and kills the server as this many have been confirmed. */
async function applyUntilKilled(server: Server, job, killAt: number) {
  const confirmed: Applicant[] = [];
  async function keepApplying() {
    while (!server.child.killed) {
      const applicant = await newApplicant(server, job);
      const answer = await applicant.apply();
      expect(answer.text).toContain(confirmation);
      if (confirmed.push(applicant) === killAt) server.child.kill("SIGKILL");
    }
  }
  const untilCutOff = () =>
    keepApplying().catch((error) => {
      if (!server.child.killed || error.name === "AssertionError") throw error;
    });
  await Promise.all(Array.from({ length: 5 }, untilCutOff));
  await server.finished;
  return confirmed;
}

test("kill -9, again and again, loses no confirmed application, CV or email", async () => {
  const mailpit = await startMailpit();
  const { job, employer } = await createVacancy();
  const confirmed = [];
  for (const killAt of [1, 7, 3, 9]) {
    confirmed.push(...(await applyUntilKilled(await startServer(mailpit), job, killAt)));
  }
  const server = await startServer(mailpit);

  // Those that were saved but never confirmed must be whole too.
  const saved = await db().application.findMany({ include: { applicant: true } });
  expect(saved.map(({ applicantId }) => applicantId)).toEqual(
    expect.arrayContaining(confirmed.map(({ account }) => account.id)),
  );
  const erin = await server.signedIn(employer);
  for (const { id, applicantId } of saved) {
    const { bytes } = await erin.get(`/applications/${id}/cv`);
    expect(bytes.toString("latin1", 200_000)).toBe(`%${applicantId}`);
  }

  // A crash can repeat a message, but under the same id, so that a mailbox can drop it.
  const recipients = async () => [
    ...new Map((await mailpit.messages()).map(({ messageId, to }) => [messageId, to])).values(),
  ];
  await expect
    .poll(async () => (await recipients()).sort())
    .toEqual(saved.flatMap(({ applicant }) => [applicant.email, employer.email]).sort());

  // A day later, nothing is left of the uploads that the crashes cut short.
  await db()
    .$executeRaw`UPDATE pgboss.job SET start_after = now() WHERE name = 'erase-if-stranded'`;
  await purgeFiles(new Date(Date.now() + 2 * day));
  await finishBackgroundWork();
  await expect.poll(filesOnDisk).toHaveLength(saved.length);
});

test.for(["uploaded", "built"])("a CV that was %s just before a crash is erased", async (how) => {
  const mailpit = await startMailpit();
  const server = await startServer(mailpit);
  const sam = await newApplicant(server, (await createVacancy()).job);
  await saveCv(sam.account, { about: "I build canoes." });
  const applyWithBuiltCv = () =>
    sam.form.submit({ coverLetter: "Hi", privacy: true, attachCv: true });
  const storedCopies = () => filesOnDisk().filter((name) => /^[\da-f]{32}$/.test(name));

  await transaction(async () => {
    await db().$executeRaw`LOCK TABLE files IN SHARE MODE`;
    const cutOff = (how === "built" ? applyWithBuiltCv() : sam.apply()).catch((error) => error);
    const waiting = () => db().$queryRaw`
      SELECT pid FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`;
    await expect.poll(waiting).toHaveLength(1);
    server.child.kill("SIGKILL");
    await cutOff;
    // Postgres would otherwise finish the dead server's insert once the lock had gone.
    const [{ pid }] = await waiting();
    await db().$executeRaw`SELECT pg_terminate_backend(${pid}::int, 60000)`;
  }, 200_000);
  expect([storedCopies().length, await db().storedFile.count()]).toEqual([1, 0]);

  await db()
    .$executeRaw`UPDATE pgboss.job SET start_after = now() WHERE name = 'erase-if-stranded'`;
  await startServer(mailpit);
  await expect.poll(storedCopies).toEqual([]);
});
