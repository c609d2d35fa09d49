import type { Server } from "node:http";
import { absoluteUrl, settings } from "~/platform/settings.server";
import { site } from "~/site";
import { holdsData, seed } from "../../prisma/seed/seed";
import { prepareDatabase } from "../database/prepare";
import { openSiteDatabase } from "../database/site-database";
import { persistentSecret, supplyDefaults, supplyLocalDefaults } from "../defaults";
import type { Build } from "../http/app";
import { listen } from "../http/listen";
import { productionBuild } from "../http/production-build";
import { inProcesses, isFirstProcess } from "../processes";
import { runSite } from "../run-site";

const loopback = ["127.0.0.1", "::1", "localhost"];

export function demoAddress(): { port: number; host: string } {
  const port = process.env.PORT || "3000";
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error("PORT must be a whole number, up to 65535.");
  }
  return { port: Number(port), host: process.env.HOST || "127.0.0.1" };
}

/** Supplies the demo's settings and its database, and gives the way to close that. */
export async function prepareDemo(port: number): Promise<() => Promise<void>> {
  process.env.MAKERS_DEMO = "true";
  supplyDefaults({ APP_ORIGIN: `http://localhost:${port}` });
  process.env.SESSION_SECRET ||= await persistentSecret();
  supplyLocalDefaults();

  console.log("Opening the database");
  const closeDatabase = await openSiteDatabase({ mayJoin: false });
  await prepareDatabase();
  if (!(await holdsData())) {
    console.log("Adding fictional companies, jobs and stories");
    await seed();
  }
  return closeDatabase;
}

/** The embedded database belongs to one process. */
export function demo(): Promise<void> {
  const { DATABASE_URL, WEB_CONCURRENCY } = process.env;
  return inProcesses(DATABASE_URL ? Number(WEB_CONCURRENCY || 1) : 1, () =>
    serveDemo(productionBuild),
  );
}

export async function serveDemo(loadBuild: (server: Server) => Promise<Build>): Promise<void> {
  const { port, host } = demoAddress();
  const listener = await listen(port, host);
  const closeDatabase = await prepareDemo(listener.port);
  await runSite(listener, await loadBuild(listener.server), closeDatabase);

  if (!isFirstProcess()) return;
  console.log(welcome());
  if (!loopback.includes(host)) {
    console.warn(`Anybody who can reach ${host} can read the demo's mail and sign in as anybody.`);
  }
}

function welcome(): string {
  const { appOrigin, smtpUrl } = settings();
  return `
${site.name} is running at ${appOrigin}

Sign in as
  applicant@example.com   to apply for a job
  employer@example.com    to post jobs and read applications
  parent@example.com      to consent to work experience
  teacher@example.com     to follow a class
  admin@example.com       to look after the site

The sign-in link arrives ${smtpUrl ? "through SMTP_URL" : `at ${absoluteUrl("/dev/mail")}`}
Press Ctrl-C to stop.
`;
}
