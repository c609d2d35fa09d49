import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell is the same engine without a browser's windows, and runs the tests far faster.
const names = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** CHROMIUM_PATH, else a Chromium on PATH, else the one that Playwright has installed. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  const directories = process.env.PATH?.split(delimiter) ?? [];
  const onPath = names.flatMap((name) => directories.map((directory) => join(directory, name)));
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
