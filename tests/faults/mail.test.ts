import { expect, test } from "vitest";
import { db } from "~/platform/db.server";
import { confirmation, createVacancy, newApplicant } from "./support/applicants";
import { startMailpit } from "./support/mailpit";
import { healthy, startServer } from "./support/server";

test("mail waits while SMTP is down, and goes once when it is back", async () => {
  const mailpit = await startMailpit();
  const server = await startServer(mailpit);
  const { job, employer } = await createVacancy();
  const sam = await newApplicant(server, job);
  await mailpit.stop();

  expect((await sam.apply()).text).toContain(confirmation);
  await expect.poll(server.health).toEqual({ ...healthy, status: "degraded", mail: "delayed" });

  await mailpit.start();
  await expect.poll(server.health).toEqual(healthy);
  await expect.poll(mailpit.recipients).toEqual([employer.email, sam.account.email].sort());
});

test("nobody waits for a mail server that does not answer", async () => {
  const mailpit = await startMailpit();
  const server = await startServer(mailpit);
  const { job, employer } = await createVacancy();
  const sam = await newApplicant(server, job);
  mailpit.stall();

  expect((await sam.apply()).text).toContain(confirmation);
  const login = await (await server.visitor().get("/login")).submit({ email: "kit@example.com" });
  expect(login.path).toBe("/auth/manual");
  expect(await db().outboxMail.count({ where: { sentAt: null } })).toBe(3);
  // A request that had waited for its mail would have seen the attempt time out.
  expect(await db().outboxMail.count({ where: { kind: "sign-in", lastError: null } })).toBe(1);

  mailpit.resume();
  await expect
    .poll(mailpit.recipients)
    .toEqual([employer.email, "kit@example.com", sam.account.email].sort());
  await expect.poll(server.health).toEqual(healthy);
});
