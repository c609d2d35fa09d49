import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { packagePath } from "../server/package-root";

const pages = [
  ...readdirSync(packagePath()),
  ...readdirSync(packagePath("docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

const tokensOf = (page: string) =>
  new MarkdownIt().parse(readFileSync(packagePath(page), "utf8"), {});
const inlineTokensOf = (page: string) => tokensOf(page).flatMap(({ children }) => children ?? []);

/** As GitHub makes them from headings. */
function anchorsOf(page: string) {
  return tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
}

test("every link in the docs leads to a file and a heading that exist", () => {
  const links = pages.flatMap((page) =>
    inlineTokensOf(page)
      .map((token) => String(token.attrGet("href") ?? token.attrGet("src") ?? ""))
      .filter((link) => link && !/^\w+:/.test(link))
      .map((link) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });

  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

test("every source path that the docs name exists", () => {
  const sourcePath = /^(app|server|prisma|scripts|tests|docs|cypress|\.ci)\/\S+$/;
  const placeholder = /\*|[A-Z]{4}/;
  const paths = pages.flatMap((page) =>
    inlineTokensOf(page)
      .filter(({ type, content }) => type === "code_inline" && sourcePath.test(content))
      .filter(({ content }) => !placeholder.test(content))
      .map(({ content }) => ({ page, path: content })),
  );

  expect(paths).not.toEqual([]);
  expect(paths.filter(({ path }) => !existsSync(packagePath(path)))).toEqual([]);
});
