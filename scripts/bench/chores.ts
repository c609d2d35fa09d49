import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import { withQuery } from "~/lib/href";
import { megabytesOf, type Running } from "./processes";
import { type Result, timed, under } from "./result";
import type { Site } from "./site";
import { stopAt } from "./timetable";
import { saveDraft, upload } from "./uploads";

type AdminTask = [name: string, work: () => Promise<Result[]>];

async function read(url: string, expected: string, cookie?: string): Promise<Result[]> {
  const { body } = await request(url, { headers: { cookie } });
  let found = false;
  for await (const chunk of body) found ||= (chunk as Buffer).includes(expected);
  if (!found) throw new Error(`${url} does not say "${expected}"`);
  return [];
}

/** The greatest rise between two readings, so that collecting earlier garbage cannot hide growth. */
async function readSlowly({ origin, pid }: Running, cookie: string): Promise<Result[]> {
  let lowest = megabytesOf(pid);
  let added = 0;
  const { statusCode, body } = await request(`${origin}/account/data.zip`, { headers: { cookie } });
  if (statusCode !== 200) throw new Error(`The download answered ${statusCode}`);
  for (let reading = 0; reading < 25; reading++) {
    const megabytes = megabytesOf(pid);
    lowest = Math.min(lowest, megabytes);
    added = Math.max(added, megabytes - lowest);
    await sleep(200);
  }
  body.on("error", () => {}).destroy();
  return [under("Memory added by a stalled download of 200 MB", added, 30, "MB")];
}

async function previewImport(origin: string, cookie: string): Promise<Result[]> {
  const rows = Array.from(
    { length: 20_000 },
    (_, n) =>
      `Listed Maker ${n},Bideford,EX39 9ZZ,01632 960${100 + (n % 900)},maker${n}@example.com,We make things.`,
  );
  const list = Buffer.from(["Name,Town,Postcode,Phone,Email,Description", ...rows].join("\n"));
  const file = { field: "file", name: "list.csv", bytes: list };
  const path = await upload(`${origin}/admin/companies/import`, cookie, {}, file);
  const ms = await timed(() => read(origin + path, "Listed Maker 1", cookie));
  return [{ measure: "A preview of 20,000 rows", figure: `${(ms / 1000).toFixed(1)} s` }];
}

/**
 * A quarter each watch everything, a word, a company, and one of 250 places. Each knows of 2,000
 * jobs already, and the rest are news, so nearly every email is as long as one can be.
 */
async function addAlerts(site: Site): Promise<void> {
  await site.column(`
    WITH people AS (
      SELECT id, row_number() OVER (ORDER BY id)::int AS n FROM accounts WHERE account_type = 'personal'
    )
    INSERT INTO alerts (id, account_id, search, company_id, latitude, longitude, frequency, known_ids, checked_at)
    SELECT id, id, (ARRAY['', 'q=engineer', 'near=Bideford&miles=5'])[n % 4],
      CASE WHEN n % 4 = 0 THEN (SELECT company_id FROM jobs GROUP BY 1 ORDER BY count(*) DESC LIMIT 1) END,
      CASE WHEN n % 4 = 3 THEN 51 + n % 1000 / 10000.0 END, CASE WHEN n % 4 = 3 THEN -4.2 END,
      'daily', ARRAY(SELECT id FROM jobs ORDER BY deadline LIMIT 2000), now() - interval '2 days'
    FROM people WHERE n <= 10000`);
}

async function sendAlerts(site: Site): Promise<Result[]> {
  const count = async (which: string): Promise<number> =>
    Number(await site.column(`SELECT count(*) FROM outbox WHERE ${which}`));
  const written = await site.runTask("send-alerts", {});
  const delivering = await timed(async () => {
    while ((await count("sent_at IS NULL AND failed_at IS NULL")) > 0) await sleep(500);
  });
  const sent = await count("kind LIKE '%-alert' AND sent_at IS NOT NULL");
  return [
    under("10,000 alerts written", written, 300, "s"),
    under(`Their ${sent} emails delivered`, written + delivering / 1000, 300, "s"),
  ];
}

/** The work that grows with the data. Whatever each needs is made ready before it is given. */
export async function* chores(site: Site, server: Running): AsyncGenerator<AdminTask> {
  const { origin } = server;
  const admin = await site.signIn("admin@example.com");
  yield ["Indeed's feed", () => read(`${origin}/feeds/indeed.xml?any=query`, "</source>")];
  yield ["the sitemap", () => read(`${origin}/sitemap.xml`, "</urlset>")];
  yield ["a CSV of every job", () => read(`${origin}/admin/jobs.csv`, "Welder", admin)];
  yield ["the admin overview", () => read(`${origin}/admin`, "Overview", admin)];

  const applicant = await site.signIn("applicant@example.com");
  for (const id of await site.column("SELECT id FROM jobs ORDER BY id LIMIT 20"))
    await saveDraft(`${origin}/job/${id}/apply`, applicant);
  yield ["a stalled download", () => readSlowly(server, applicant)];
  yield ["an import's upload and preview", () => previewImport(origin, admin)];

  yield [
    "a sync",
    async () => {
      await site.runTask("sync-source", { id: "apprenticeships" });
      return read(`${origin}/careers?q=example+works`, "Example Works 1");
    },
  ];
  yield [
    "a timetable's import and first journey",
    async () => {
      await site.runTask("fetch-region", { only: "Timetable" });
      const journey = { from: stopAt(900), to: stopAt(2000), leaveAfter: "2030-01-15T12:00" };
      return read(origin + withQuery("/api/v1/journeys", journey), '"legs"');
    },
  ];
  const byBus = withQuery("/careers", { near: stopAt(900), by: "bus", minutes: 45 });
  yield ["a search by bus", () => read(origin + byBus, "You can get from")];

  await addAlerts(site);
  yield ["alerts", () => sendAlerts(site)];
}
