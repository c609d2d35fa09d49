import axe from "axe-core";
import type { Page } from "playwright-core";

const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** What axe finds wrong with the page, one line for each. The page needs `javaScriptEnabled`. */
export async function accessibilityProblems(page: Page) {
  // Evaluated through the debugging protocol, to which the content policy does not apply.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Preloading would fetch the stylesheets again from the page, where the policy does apply.
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(options)}).then((results) => results.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}
