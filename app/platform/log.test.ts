import pg from "pg";
import { expect, test } from "vitest";
import { createAccount } from "#tests/support/factories";
import { db } from "./db.server";
import { createLog } from "./log.server";
import { scrub } from "./safe-error";
import { settings } from "./settings.server";

function logged(...args) {
  let line = "";
  createLog("info", { write: (text) => (line = text) }).error(...args);
  return line;
}

const failure = (work) => work.then(expect.unreachable, (error) => error);

test.each([
  ["a repeated address", () => createAccount({ email: "zebedee@example.com" }), /Unique/],
  ["a wrong argument", () => createAccount({ firstName: "Zebedee", isAdmin: 3 }), /isAdmin/],
  ["a value that cannot be cast", () => db().$queryRaw`SELECT ${'O"Zebedee'}::text::int`, /22P02/],
  [
    "a row that breaks a rule",
    () => db().$executeRaw`INSERT INTO accounts (id, first_name) VALUES ('a', ${"Zebedee"})`,
    /violates|23502/,
  ],
])("Prisma's error for %s says what went wrong, and not to whom", async (_, work, reason) => {
  await createAccount({ email: "zebedee@example.com" });
  const err = await failure(work());

  for (const line of [logged({ err }, "failed"), logged({ err }), logged(err)]) {
    expect(line).not.toMatch(/zebedee/i);
    expect(JSON.parse(line).err.message).toMatch(reason);
  }
});

test("the driver's error keeps its code, constraint and stack, and loses the row", async () => {
  await createAccount({ email: "zebedee@example.com" });
  await createAccount();
  const pool = new pg.Pool({ connectionString: settings().databaseUrl });
  const cause = await failure(pool.query("UPDATE accounts SET email = 'zebedee@example.com'"));
  await pool.end();

  const line = logged({ err: new Error("Could not save", { cause }) }, "failed");

  expect(cause.detail).toContain("zebedee");
  expect(line).not.toContain("zebedee");
  expect(JSON.parse(line).err).toMatchObject({
    stack: expect.stringContaining("log.test.ts"),
    cause: { code: "23505", message: expect.stringContaining('"accounts_email_key"') },
  });
});

test("personal fields are hidden even if somebody logs them", () => {
  const line = logged({ email: "a@example.com", account: { id: "x1", token: "secret" } }, "hello");
  expect(JSON.parse(line)).toMatchObject({
    email: "[Redacted]",
    account: { id: "x1", token: "[Redacted]" },
  });
});

test.each([
  ["550 <sam.o'neil@example.com>: no such user", "550 <[address]>: no such user"],
  ["GET https://example.com/auth/verify?token=abc failed", "GET https://example.com failed"],
  ["No route to smtp://user:pass@mail.example.com:587", "No route to smtp://mail.example.com:587"],
  ["Bad token q7Zk3-Jf0aPq_81mXv5TbN2cLr9YwEhD", "Bad token [token]"],
  ["Key (name)=(Sam (S) Sample) already exists.", "Key (name)= [value]"],
  ["Code 123456 for +447700900123", "Code [number] for [number]"],
  ['invalid input: "Dear Sir,\nI am "keen""', "invalid input: [value]"],
  ['relation "jobs" does not exist', 'relation "jobs" does not exist'],
  ["connect ECONNREFUSED 127.0.0.1:2525", "connect ECONNREFUSED 127.0.0.1:2525"],
])("%j is kept as %j", (text, safe) => {
  expect(scrub(text)).toBe(safe);
});
