import { expect, test } from "vitest";
import { parseInSubprocess } from "./parse-in-subprocess.server";

const read = (work) => parseInSubprocess("cfb", work, Buffer.from("abc"));

test("a reader gets its library and the bytes, and none of the site's settings", async () => {
  const seen = await read((cfb, bytes) => [typeof cfb.parse, `${bytes}`, process.env.DATA_DIR]);
  expect(seen).toEqual(["function", "abc", undefined]);
});

test.each([
  ["buffers", () => Array.from({ length: 60 }, () => Buffer.alloc(10_000_000, 1)).length],
  ["objects", () => Array.from({ length: 600 }, () => Array(125_000).fill(0.5)).length],
])("a reader that takes 600 MB of %s is stopped", async (_, work) => {
  expect(await read(work)).toBeUndefined();
});

test("a file that makes its library throw is damaged", async () => {
  expect(await read((cfb, bytes) => cfb.parse(bytes))).toBe("damaged");
});
