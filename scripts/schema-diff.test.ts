import { expect, test } from "vitest";
import { settings } from "~/platform/settings.server";
import { diffSchema, readSchema } from "./schema-diff";

test("the migrations build exactly the schema", async () => {
  expect(await diffSchema(settings().databaseUrl, await readSchema())).toBe("");
});

test("a model with no migration is found, with the SQL that it needs", async () => {
  const extra = { path: "extra.prisma", content: "model Extra {\n id String @id\n}" };
  const sql = await diffSchema(settings().databaseUrl, [...(await readSchema()), extra]);
  expect(sql).toContain('CREATE TABLE "Extra"');
});
