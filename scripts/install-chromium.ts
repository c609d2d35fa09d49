// Browser tests are never skipped, so a machine without Chromium gets one.
import { existsSync } from "node:fs";
import { findChromium } from "./chromium";
import { run } from "./run.js";

if (!findChromium()) {
  console.log("Installing Chromium for the browser tests");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], env);
    const packages = ["chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation"];
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], env);
  } else {
    run(process.execPath, [
      "node_modules/playwright-core/cli.js",
      "install",
      "--no-shell",
      "chromium",
    ]);
  }
}
