import { expect, test } from "vitest";
import { jsonForScript } from "./page-head";

test("people's text cannot end the structured data, and comes back unchanged", () => {
  const job = { title: "</script><!-- Welder" };
  expect(jsonForScript(job)).not.toContain("<");
  expect(JSON.parse(jsonForScript(job))).toEqual(job);
});
