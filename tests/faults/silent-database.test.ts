import { expect, test } from "vitest";
import { changeSettings } from "#tests/support/settings";
import { redeliverMail } from "~/features/notifications/outbox/deliver-mail.server";
import { db, lockByName, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { startProxy } from "./support/proxy";
import { healthy, startServer } from "./support/server";

const noMail = { url: "smtp://127.0.0.1:1" };
const soon = { timeout: 15_000 };

async function siteBehindProxy() {
  const proxy = await startProxy(process.env.DATABASE_URL);
  const server = await startServer(noMail, { DATABASE_URL: proxy.url });
  let asked = 0;
  // A page that it has just drawn would be given again from memory.
  const statuses = () =>
    Promise.all(
      ["/", `/careers?q=word${++asked}`, `/api/v1/jobs?q=word${asked}`].map(
        async (path) => (await server.visitor().get(path)).status,
      ),
    );
  await Promise.all([statuses(), statuses(), server.health()]);
  return { proxy, server, statuses };
}

async function testBehindProxy() {
  const proxy = await startProxy(process.env.DATABASE_URL);
  changeSettings({ DATABASE_URL: proxy.url });
  return proxy;
}

test("pages and the queue recover in seconds when the open connections go silent", async () => {
  const { proxy, server, statuses } = await siteBehindProxy();
  proxy.silence();
  const started = Date.now();
  await expect.poll(statuses, soon).toEqual([200, 200, 200]);
  expect(await server.health()).toEqual(healthy);
  expect(Date.now() - started).toBeLessThan(soon.timeout);

  await db().$executeRaw`DELETE FROM pgboss.job WHERE name = ${redeliverMail.name}`;
  await redeliverMail.enqueue({});
  const jobs = () =>
    db().$queryRaw`SELECT state::text FROM pgboss.job WHERE name = ${redeliverMail.name}`;
  await expect.poll(jobs, soon).toEqual([{ state: "completed" }]);
});

test("while new connections are silent too, pages fail and /healthz says so", async () => {
  const { proxy, server } = await siteBehindProxy();
  proxy.silencesNew = true;
  proxy.silence();
  const [health, search] = await Promise.all([
    server.health(),
    server.visitor().get("/careers?q=new"),
  ]);
  expect([health.code, health.database, search.status]).toEqual([503, "down", 500]);
  proxy.silencesNew = false;
  await expect.poll(server.health, { timeout: 30_000 }).toEqual(healthy);
});

test("a transaction that goes silent fails, and frees its locks and the rate limiter", async () => {
  const proxy = await testBehindProxy();
  const count = () => withinLimit({ name: "once", points: 1, seconds: 60 }, "somebody");
  await Promise.all([1, 2, 3].map(() => db().$executeRaw`SELECT pg_sleep(0.1)`));
  const lost = transaction(async () => {
    await count();
    proxy.silence();
    await count();
  });
  await expect(lost).rejects.toThrow("went silent");
  expect([await count(), await count()]).toEqual([true, false]);
});

test("slow work, and a long wait for its lock, are not cut off", async () => {
  await testBehindProxy();
  const slowly = () =>
    transaction(async () => {
      await lockByName("slow");
      return db().$executeRaw`SELECT pg_sleep(3)`;
    });
  expect(await Promise.all([slowly(), slowly()])).toEqual([1, 1]);
});
