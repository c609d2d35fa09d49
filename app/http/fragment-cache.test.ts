import { createElement } from "react";
import { expect, test, vi } from "vitest";
import { fragmentHtml } from "./fragment-cache.server";

test("a fragment is rendered once for each key", () => {
  const render = vi.fn(() => createElement("p", null, "<5 min by bus"));
  for (const key of ["a", "a", "b"])
    expect(fragmentHtml(key, render)).toBe("<p>&lt;5 min by bus</p>");
  expect(render).toHaveBeenCalledTimes(2);
});
