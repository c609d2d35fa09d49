import { dirname } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { changeSettings } from "#tests/support/settings";
import { redeliverMail } from "~/features/notifications/outbox/deliver-mail.server";
import { withConnection } from "../../server/database/connect";
import { db } from "~/platform/db.server";
import { confirmation, createVacancy, keepsLetter, newApplicant } from "./support/applicants";
import { startMailpit } from "./support/mailpit";
import { startPostgres } from "./support/postgres";
import { healthy, startServer } from "./support/server";

test.for(["fast", "immediate"] as const)(
  "the site rides out a database restart: %s",
  async (mode) => {
    // Beside the run's folder, which the postgres user may not enter.
    const postgres = await startPostgres(dirname(inject("run").directory));
    onTestFinished(postgres.remove);
    changeSettings({ DATABASE_URL: postgres.url });
    const mailpit = await startMailpit();
    const server = await startServer(mailpit);
    const { job, employer } = await createVacancy();
    const [caught, later] = [await newApplicant(server, job), await newApplicant(server, job)];

    // One application is half-way through its transaction as the database goes.
    const caughtAnswer = await withConnection(postgres.url, async (client) => {
      await client.query("BEGIN; LOCK TABLE applications IN SHARE MODE");
      const answer = caught.apply();
      const waiting = `SELECT FROM pg_locks WHERE NOT granted AND relation = 'applications'::regclass`;
      await expect.poll(async () => (await client.query(waiting)).rowCount).toBeGreaterThan(0);
      await postgres.stop(mode);
      return answer;
    });

    for (const answer of [caughtAnswer, await later.apply()]) {
      expect([answer.status, keepsLetter(answer)]).toEqual([503, true]);
      expect(answer.text).toContain("cannot reach its database");
    }
    expect(await server.health()).toMatchObject({ code: 503, status: "failing", database: "down" });
    const careers = await server.visitor().get("/careers");
    expect([careers.status, careers.texts("h1")]).toEqual([500, ["Error loading jobs"]]);

    await postgres.start();
    await expect.poll(server.health).toEqual(healthy);
    await expect.poll(() => db().application.count()).toBe(0);

    // Reloading the error page sends the same form again.
    for (const { apply } of [caught, later]) expect((await apply()).text).toContain(confirmation);
    await expect
      .poll(mailpit.recipients)
      .toEqual([caught.account.email, later.account.email, employer.email, employer.email].sort());

    await db().$executeRaw`DELETE FROM pgboss.job WHERE name = ${redeliverMail.name}`;
    await redeliverMail.enqueue({});
    const jobs = () =>
      db().$queryRaw`SELECT state::text FROM pgboss.job WHERE name = ${redeliverMail.name}`;
    await expect.poll(jobs).toEqual([{ state: "completed" }]);
  },
);
