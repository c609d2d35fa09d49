// Bundles the `makers` command, so that running it needs no development tools.
import { rm } from "node:fs/promises";
import { build } from "esbuild";

const outdir = "build/cli";
await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: ["server/cli.ts"],
  outdir,
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  packages: "external",
  sourcemap: true,
  sourcesContent: false,
});
