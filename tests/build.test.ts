import "#tests/support/built";
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { packagePath } from "../server/package-root";

test("the built server needs no development package", async () => {
  const { dependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const { metafile } = await build({
    entryPoints: [packagePath("build/server/index.js"), packagePath("build/cli/cli.js")],
    outdir: "unwritten",
    write: false,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    metafile: true,
    logLevel: "error",
  });
  const needed = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((path) => !isBuiltin(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);

  expect(needed).toContain("express");
  expect([...new Set(needed)].filter((name) => !(name in dependencies))).toEqual([]);
});

test("no source map is published", () => {
  const files = readdirSync(packagePath("build/client"), { recursive: true, encoding: "utf8" });
  expect(files).toContain("assets");
  expect(files.filter((name) => name.endsWith(".map"))).toEqual([]);
});

test("no two singletons share a name, and so a value", () => {
  const names = ["app", "server"].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
      .flatMap((name) => {
        const source = readFileSync(packagePath(`${folder}/${name}`), "utf8");
        return [...source.matchAll(/\bsingleton(?:<.*>)?\(\s*"(.+?)"/g)].map(([, key]) => key);
      }),
  );
  expect(names).toContain("transaction");
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
