#!/usr/bin/env node
import { existsSync } from "node:fs";

// A clone installs and builds whatever it lacks. An installed package has no scripts, and needs none.
const steps = new URL("../scripts/steps.js", import.meta.url);
if (existsSync(steps)) {
  const { cannotRebuild, make } = await import(steps.href);
  if (cannotRebuild()) console.error("Using build/ as it is. After an update, run: npm run build");
  else make("build");
}

// React and Express read this as they load.
process.env.NODE_ENV = "production";
process.setSourceMapsEnabled(true);
await import(new URL("../build/cli/cli.js", import.meta.url).href);
