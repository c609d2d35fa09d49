import { expect, test } from "vitest";
import { bytesToKeep, readPage } from "./rendered-page";

test.for([
  ["sets a cookie", { headers: { "Set-Cookie": "session=mine" } }],
  ["must not be stored", { headers: { "Cache-Control": "private, no-store" } }],
  ["is an error", { status: 500 }],
])("an answer that %s is never kept", async ([, init]) => {
  expect(bytesToKeep(await readPage(new Response("Mine", init), "br"))).toBeNull();
});
