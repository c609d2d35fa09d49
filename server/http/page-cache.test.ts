import { beforeEach, expect, test, vi } from "vitest";
import { changeSettings } from "#tests/support/settings";
import { cacheBytes, createPageCache } from "./page-cache";
import { readPage } from "./rendered-page";

beforeEach(() => changeSettings({ PAGE_CACHE_SECONDS: "60" }));

const pageSaying = (text, init = {}) => readPage(new Response(text, init));

test.for([
  ["sets a cookie", { headers: { "Set-Cookie": "session=mine" } }],
  ["must not be stored", { headers: { "Cache-Control": "private, no-store" } }],
  ["is an error", { status: 500 }],
])(
  "an answer that %s is never shared, even with a visitor who is waiting for it",
  async ([, init]) => {
    const cache = createPageCache();
    const render = vi.fn(() => pageSaying("Mine", init));

    const [first, second] = await Promise.all([cache.get("/", render), cache.get("/", render)]);
    await cache.get("/", render);

    expect(second).not.toBe(first);
    expect(render).toHaveBeenCalledTimes(3);
  },
);

test("a render that began before a change is not kept after it", async () => {
  const cache = createPageCache();
  let finish;
  const slow = cache.get("/", () => new Promise((resolve) => (finish = resolve)));

  cache.empty();
  finish(await pageSaying("Before"));
  await slow;

  expect(String((await cache.get("/", () => pageSaying("After"))).body)).toBe("After");
});

test("a render that fails is tried again", async () => {
  const cache = createPageCache();
  await expect(cache.get("/", () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  expect(String((await cache.get("/", () => pageSaying("Yes"))).body)).toBe("Yes");
});

test("when it is full, the page that was wanted longest ago goes", async () => {
  const cache = createPageCache();
  const render = vi.fn(() => pageSaying(Buffer.alloc(cacheBytes / 4)));
  for (const key of ["a", "b", "a", "c", "a"]) await cache.get(key, render);
  expect(render).toHaveBeenCalledTimes(3);

  await cache.get("b", render);
  expect(render).toHaveBeenCalledTimes(4);
});
