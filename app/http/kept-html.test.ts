import { createElement } from "react";
import { expect, test, vi } from "vitest";
import { keptHtmlOn } from "./kept-html.server";

test("a piece is drawn once for each version and day, and its blank is filled in each time", () => {
  const children = vi.fn((blank) => createElement("p", null, `Bideford, ${blank}`));
  const html = (day, version, blank) => keptHtmlOn(day)({ version, blank, children });

  expect(html("2030-01-15", "a", "2 miles away")).toBe("<p>Bideford, 2 miles away</p>");
  expect(html("2030-01-15", "a", "<5 min by bus")).toBe("<p>Bideford, &lt;5 min by bus</p>");
  expect(children).toHaveBeenCalledTimes(1);

  html("2030-01-15", "b", "2 miles away");
  html("2030-01-16", "b", "2 miles away");
  expect(children).toHaveBeenCalledTimes(3);
});
