import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { namedPaths } from "./access";
import { routes } from "./routes";

const built = [...new Set(routes.map(({ path }) => path))].sort();

test("the access list names each route once, and nothing else", () => {
  expect([...namedPaths].sort()).toEqual(built);
});

test("the addresses that compile are the routes that are served", () => {
  const typed = readFileSync("app/generated/routes.ts", "utf8").match(/\/[^"]*(?=")/g);
  expect([...typed, "/*"].sort()).toEqual(built);
});
