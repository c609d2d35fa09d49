import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createAccount, createJob } from "#tests/support/factories";
import { browserAgent } from "#tests/support/person";
import { db } from "~/platform/db.server";
import { startMailpit } from "./support/mailpit";
import { startServer } from "./support/server";

/** New connections are handed to each process in turn. */
async function readAfresh(url: string, times: number) {
  const pages = [];
  for (let read = 0; read < times; read++) {
    const asking = get(url, { agent: false, headers: { "user-agent": browserAgent } });
    pages.push(await text((await once(asking, "response"))[0]));
  }
  return pages;
}

test("web processes share changes, limits and counts, and one that dies is replaced", async () => {
  const server = await startServer(await startMailpit(), { WEB_CONCURRENCY: "2" });
  const pidOf = (nth: number) =>
    server.printed(new RegExp(`(?:"pid":(\\d+).*"listening"[^]*?){${nth}}`));
  const [first, second] = [await pidOf(1), await pidOf(2)];
  const { email } = await createAccount();
  const signIn = async () =>
    (await server.visitor().post("/login", { email }, { followRedirects: false })).status;
  expect(await signIn()).toBe(303);

  process.kill(Number(first), "SIGKILL");
  const third = await pidOf(3);
  expect(await signIn()).toBe(429);

  const job = await createJob({ title: "Welder" });
  const url = `${server.address}/job/${job.id}`;
  await readAfresh(url, 4);
  await db().job.updateMany({ data: { title: "Rigger" } });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  for (const page of await readAfresh(url, 4)) expect(page).toContain("<h1>Rigger");

  server.child.kill("SIGTERM");
  const { status, output } = await server.finished;
  expect(status).toBe(0);
  for (const pid of [second, third]) expect(output).toMatch(new RegExp(`"pid":${pid},.*/job/`));
  expect(await db().dailyViews.findMany()).toMatchObject([{ views: 8 }]);
});
