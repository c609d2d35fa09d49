import { expect, test } from "vitest";
import { createAdmin } from "#tests/support/factories";
import { runMakers } from "#tests/support/makers";
import { visitor } from "#tests/support/person";
import { origin } from "#tests/support/site";
import { db } from "~/platform/db.server";

function makersAdmin(...args: string[]) {
  const { DATABASE_URL, DATA_DIR } = process.env;
  return runMakers(["admin", ...args], { DATABASE_URL, DATA_DIR, APP_ORIGIN: origin });
}

test("grant makes the account and prints a link that signs in once, with no email", async () => {
  const { status, output } = await makersAdmin("grant", " Jo@Example.com ");
  expect(status).toBe(0);
  const path = output.trim().split("\n").at(-1)!.replace(origin, "");

  const home = await (await visitor().get(path)).submit({}, { button: "Confirm" });
  expect(home.path).toBe("/admin");
  expect((await visitor().get(path)).status).toBe(410);
  expect(await db().account.findMany()).toMatchObject([{ email: "jo@example.com" }]);
  expect(await db().outboxMail.count()).toBe(0);
});

test("revoke removes any admin but the last", async () => {
  const [first, last] = [await createAdmin(), await createAdmin()];

  expect((await makersAdmin("revoke", first.email)).status).toBe(0);
  expect(await makersAdmin("revoke", last.email)).toEqual({
    status: 1,
    output: expect.stringContaining("only admin"),
  });
});

test("something that is not an address is refused", async () => {
  expect(await makersAdmin("grant", "jo")).toEqual({
    status: 1,
    output: expect.stringContaining("is not an email address"),
  });
});
