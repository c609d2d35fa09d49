import { expect, test } from "vitest";
import {
  createAccount,
  createApplication,
  createCompany,
  createJob,
  createMember,
  createStory,
} from "#tests/support/factories";
import { visitor } from "#tests/support/person";
import { queriesDuring } from "#tests/support/queries";
import { day } from "~/lib/dates";
import { checkCacheOnNextRequest } from "~/platform/cache/cache.server";
import { db } from "~/platform/db.server";
import { withConnection } from "../../server/database/connect";
import { isCacheable } from "../../server/http/page-cache";
import { accessTo } from "./access";
import { routes } from "./routes";
import { createScene, type Scene } from "./scene";

const mostForAVisitor = 6;
const mostWhenSignedIn = 16;

/** One more row in every list. */
async function addToEveryList({ company, job, applicant, application, owner }: Scene, n: number) {
  const other = await createCompany();
  const [ownJob] = [
    await createJob({ companyId: company.id }),
    await createJob({ companyId: other.id }),
  ];
  const person = await createAccount();
  await createStory({ companyId: company.id });
  await createStory({ companyId: other.id });
  await createMember(company);
  await createApplication({ jobId: job.id, applicantId: person.id });
  await createApplication({ jobId: ownJob.id, applicantId: applicant.id });
  const written = { applicationId: application.id, authorId: owner.id, body: "Hello" };
  await db().message.create({ data: { ...written, fromEmployer: true, readAt: new Date() } });
  await db().note.create({ data: written });
  await db().savedJob.create({ data: { accountId: applicant.id, jobId: ownJob.id } });
  await db().alert.create({
    data: {
      accountId: applicant.id,
      companyId: other.id,
      frequency: "daily",
      checkedAt: new Date(),
    },
  });
  await db().claim.create({
    data: {
      companyId: other.id,
      claimantId: applicant.id,
      email: `${n}@example.com`,
      emailConfirmedAt: new Date(),
    },
  });
  await db().activity.create({
    data: { actorId: person.id, action: "job.updated", entityType: "job", entityId: ownJob.id },
  });
}

async function countForEachPage(scene: Scene) {
  const counts = {};
  // The log's page makes one query for each kind of record on it, so none may be pushed off it.
  await db().$executeRaw`
    DELETE FROM activity WHERE entity_type <> 'job'
      AND id NOT IN (SELECT DISTINCT ON (entity_type) id FROM activity ORDER BY entity_type, created_at)`;
  for (const route of routes.filter(({ hasPage, hasLoader }) => hasPage || hasLoader)) {
    // Any change makes the site work out again whatever it has cached.
    await db().job.update({
      where: { id: scene.draftJob.id },
      data: { version: { increment: 1 } },
    });
    const [role] = accessTo(route.path).who;
    const visit = () => scene.people[role].get(route.urlIn(scene), { followRedirects: false });
    counts[`${role} ${route.path}`] = (await queriesDuring(visit)).length;
  }
  return counts;
}

test(
  "each page makes a small number of queries, however many rows it shows",
  { timeout: 120_000 },
  async () => {
    const scene = await createScene();
    await addToEveryList(scene, 0);
    // A first look marks messages as read, and a first export adds to the activity log.
    await countForEachPage(scene);
    const few = await countForEachPage(scene);

    for (let n = 1; n <= 5; n++) await addToEveryList(scene, n);
    expect(await countForEachPage(scene)).toEqual(few);

    const limit = (page: string) =>
      page.startsWith("visitor") ? mostForAVisitor : mostWhenSignedIn;
    expect(Object.entries(few).filter(([page, count]) => count > limit(page))).toEqual([]);
    expect(few["visitor /job/:id"]).toBeGreaterThan(0);
  },
);

/** A query uses a column if it cannot be planned while that column has another name. */
function usesColumn(sql: string, table: string, column: string) {
  return withConnection(process.env.DATABASE_URL, async (client) => {
    const plan = () => client.query(`EXPLAIN ${sql.replace(/\$\d+/g, "NULL")}`);
    await plan();
    await client.query(`BEGIN; ALTER TABLE ${table} RENAME ${column} TO renamed`);
    const fails = await plan().then(
      () => false,
      () => true,
    );
    await client.query("ROLLBACK");
    return fails;
  });
}

/** The columns that a table's trigger leaves out, in its UPDATE OF or in its WHEN. An id never changes. */
function unwatchedColumns() {
  return db().$queryRaw`
    SELECT tgrelid::regclass::text AS table, attname::text AS column
    FROM pg_trigger JOIN pg_attribute ON attrelid = tgrelid AND attnum > 0
    WHERE tgname = 'note_change' AND NOT attisdropped AND attname <> 'id' AND (
      pg_get_triggerdef(pg_trigger.oid) !~ ' UPDATE '
      OR tgattr::text <> '' AND attnum <> ALL (tgattr::int2[])
      OR tgqual IS NOT NULL AND pg_get_triggerdef(pg_trigger.oid) !~ ('new[.]' || attname || '[^a-z_]')
    )`;
}

test("a change to any table or column that a cached page reads empties the cache", async () => {
  const scene = await createScene();
  const sent = new Set<string>();
  for (const route of routes.filter(({ hasPage, hasLoader }) => hasPage || hasLoader)) {
    const url = route.urlIn(scene);
    if (!isCacheable({ method: "GET", url, headers: {} })) continue;
    await db().job.updateMany({ data: { version: { increment: 1 } } });
    checkCacheOnNextRequest();
    const visit = () => visitor().get(url, { followRedirects: false });
    for (const sql of await queriesDuring(visit)) sent.add(sql);
  }
  const tablesIn = (sql: string) =>
    [...sql.matchAll(/(?:FROM|JOIN) (?:"public"\.)?"?(\w+)/g)].map(([, table]) => table);

  const unwatchedTables = await db().$queryRaw`
    SELECT relname::text FROM pg_class
    WHERE relkind = 'r' AND relname = ANY (${[...sent].flatMap(tablesIn)})
      AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = pg_class.oid AND tgname = 'note_change')
    ORDER BY 1`;
  // A picture is replaced, and never changed. Loading postcodes changes a site setting as well.
  expect(unwatchedTables).toEqual([{ relname: "files" }, { relname: "postcodes" }]);

  async function isRead({ table, column }) {
    for (const sql of sent)
      if (tablesIn(sql).includes(table) && (await usesColumn(sql, table, column))) return true;
    return false;
  }
  expect(await isRead({ table: "applications", column: "status" })).toBe(true);
  for (const column of await unwatchedColumns())
    expect(await isRead(column), JSON.stringify(column)).toBe(false);
});

test("a company's reply time is fresh once an ignored application is withdrawn or deleted", async () => {
  const { id: jobId } = await createJob();
  const appliedAt = new Date(Date.now() - 30 * day);
  const ignored = [];
  for (let n = 0; n < 5; n++) {
    await createApplication({ jobId, appliedAt, answeredAt: appliedAt });
    ignored.push(await createApplication({ jobId, appliedAt }));
  }
  const saysReplyTime = async () => {
    checkCacheOnNextRequest();
    return (await visitor().get(`/job/${jobId}`)).text.includes("Usually replies");
  };
  const where = { id: ignored[0].id };

  expect(await saysReplyTime()).toBe(false);
  await db().application.update({ where, data: { status: "withdrawn" } });
  expect(await saysReplyTime()).toBe(true);
  await db().application.update({ where, data: { status: "pending" } });
  expect(await saysReplyTime()).toBe(false);
  await db().application.delete({ where });
  expect(await saysReplyTime()).toBe(true);
});
