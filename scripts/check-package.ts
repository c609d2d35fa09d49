// Packs the site, installs it in an empty folder, and uses the parts that read files of their own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "cheerio";
import { packagePath } from "../server/package-root";
import { withDemo } from "./with-demo";

function npm(cwd: string, ...args: string[]): void {
  execFileSync("npm", ["--loglevel=error", ...args], { cwd, stdio: "inherit" });
}

async function useDemo(origin: string): Promise<void> {
  const cookies: string[] = [];
  async function request(path: string | undefined, body?: URLSearchParams): Promise<Response> {
    assert.ok(path, "A page lacks an address that it should have");
    const response = await fetch(new URL(path, origin), {
      method: body ? "POST" : "GET",
      headers: { origin, cookie: cookies.join("; ") },
      body,
      redirect: body ? "manual" : "error",
    });
    assert.ok(response.status < 400, `${path} answered ${response.status}`);
    cookies.unshift(...response.headers.getSetCookie().map((line) => line.replace(/;.*/, "")));
    return response;
  }
  const read = async (path: string | undefined): Promise<string> => (await request(path)).text();

  const careers = load(await read("/careers"));
  assert.match(await read(careers("link[rel=stylesheet]").attr("href")), /woff2/);
  assert.match(await read(careers("main a[href^='/job/']").attr("href")), /JobPosting/);
  assert.match(await read(careers("img[src^='/images/']").attr("src")), /^RIFF/);
  assert.match(await read("/makers-map"), /<svg[^]*Barnstaple/);
  assert.match(await read("/makers-map/layers/land"), /coordinates/);

  const email = "applicant@example.com";
  await request("/login", new URLSearchParams({ email, accountType: "personal" }));
  const [mail] = JSON.parse(await read(`/dev/mail.json?to=${email}`)) as { text: string }[];
  const link = /http\S+\/auth\/verify\S+/.exec(mail?.text ?? "")?.[0];
  const confirm = load(await read(link))("main form").first();
  await request(confirm.attr("action") ?? link, new URLSearchParams(confirm.serialize()));
  assert.match(await read("/account/cv.pdf"), /^%PDF[^]*SourceSans3/);
}

const folder = mkdtempSync(join(tmpdir(), "makers-package-"));
try {
  npm(packagePath(), "pack", "--pack-destination", folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", `./${tarball}`, "--ignore-scripts", "--prefer-offline", "--no-audit");
  npm(folder, "exec", "--no", "--", "makers", "help");
  await withDemo(join(folder, "node_modules/.bin/makers"), useDemo);
  console.log("The package works.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
