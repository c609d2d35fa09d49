import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { phrases } from "~/features/activity/phrases";

const features = join(import.meta.dirname, "../..");
/** Such as "job.published", but not a file's name. */
const actionLiteral = /"([a-z]+\.(?!json")[a-z_]{4,})"/g;

test("every action that the features name has a sentence", async () => {
  const paths = (await readdir(features, { recursive: true })).filter((path) =>
    path.endsWith(".server.ts"),
  );
  const sources = await Promise.all(paths.map((path) => readFile(join(features, path), "utf8")));
  const actions = sources
    .filter((source) => source.includes("recordActivity("))
    .flatMap((source) => Array.from(source.matchAll(actionLiteral), ([, action]) => action!));

  expect(actions).toContain("company.approved");
  expect(actions.filter((action) => !phrases[action])).toEqual([]);
});
