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
import { db, transaction } from "~/platform/db.server";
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

/** The columns that a query uses, which Postgres records for a view of it. An id never changes. */
function columnsReadBy(sql: string) {
  return transaction(async () => {
    const query = sql.replace(/\$\d+/g, "NULL");
    await db().$executeRawUnsafe(`CREATE TEMP VIEW probe AS SELECT FROM (${query}) AS query`);
    const columns = await db().$queryRaw`
      SELECT refobjid::regclass || '.' || attname AS name
      FROM pg_rewrite
        JOIN pg_depend ON classid = 'pg_rewrite'::regclass AND objid = pg_rewrite.oid
        JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
      WHERE ev_class = to_regclass('probe') AND attname <> 'id'`;
    await db().$executeRaw`DROP VIEW probe`;
    return columns.map(({ name }) => name);
  });
}

/** The columns that a table's trigger leaves out, in its UPDATE OF or in its WHEN. */
function unwatchedColumns() {
  return db().$queryRaw`
    SELECT tgrelid::regclass::text AS table, tgrelid::regclass || '.' || attname AS name
    FROM pg_trigger JOIN pg_attribute ON attrelid = tgrelid AND attnum > 0
    WHERE tgname = 'note_change' AND (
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

  const unwatched = await unwatchedColumns();
  const read = [];
  for (const sql of sent) {
    if (unwatched.some(({ table }) => tablesIn(sql).includes(table)))
      read.push(...(await columnsReadBy(sql)));
  }
  expect(read).toContain("applications.status");
  expect(unwatched.filter(({ name }) => read.includes(name))).toEqual([]);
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
