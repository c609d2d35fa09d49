import { listedCompany } from "~/features/companies/visibility.server";
import { openJob } from "~/features/jobs/visibility.server";
import { mapSource } from "~/features/map/map-source.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { gazetteer } from "~/features/places/gazetteer.server";
import { readSite } from "~/features/site/site-state.server";
import { hasRunOut } from "~/features/travel/timetable.server";
import { day, formatDate, formatDateTime } from "~/lib/dates";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { site } from "~/site";

/** How one thing that a launch needs stands. The console and the doctor both show these. */
export interface Step {
  done: boolean;
  found: string;
}

const recentBackupDays = 7;

async function mail(): Promise<Step> {
  const { _max: last } = await db().outboxMail.aggregate({ _max: { sentAt: true } });
  const stuck = await db().outboxMail.count({
    where: { sentAt: null, failedAt: null, attempts: { gt: 1 } },
  });
  if (stuck > 0)
    return { done: false, found: `The mail server is not taking ${plural(stuck, "email")}.` };
  return last.sentAt
    ? { done: true, found: `The mail server last took an email on ${formatDateTime(last.sentAt)}.` }
    : { done: false, found: "No email has been sent lately." };
}

async function places(): Promise<Step> {
  const loaded = (await readSite()).places;
  if (loaded)
    return {
      done: true,
      found: `${plural(loaded.settlements, "place")} loaded on ${formatDate(loaded.loadedAt)}.`,
    };
  const known = await gazetteer();
  const found = `The site knows ${plural(known.localKeys.length, "local place")}`;
  // REGION_DATA_DIR can supply both.
  return known.postcodes.size > 0
    ? { done: true, found: `${found}, from REGION_DATA_DIR.` }
    : { done: false, found: `${found}, so most villages cannot be searched from.` };
}

async function timetable(now: Date): Promise<Step> {
  const loaded = (await readSite()).timetable;
  if (!loaded) return { done: false, found: "There is none, so jobs show no buses." };
  const lastDay = formatDate(loaded.lastDay);
  if (hasRunOut(loaded, now))
    return { done: false, found: `It ran out on ${lastDay}, so jobs show no buses.` };
  const upkeep = {
    fetched: "It is refreshed weekly.",
    file: "It came from a file, so it is not refreshed.",
    demo: "It is fictional.",
  };
  return {
    done: true,
    found: `Loaded on ${formatDate(loaded.loadedAt)}, it runs out on ${lastDay}. ${upkeep[loaded.origin]}`,
  };
}

async function streetMap(): Promise<Step> {
  const source = await mapSource();
  if (source.kind === "mapbox")
    return { done: true, found: "Mapbox. Open /makers-map to see that the token works." };
  if (source.kind === "style")
    return { done: true, found: `It is the style at ${new URL(source.url).host}.` };
  return source.layers.includes("roads")
    ? { done: true, found: "It has the roads in REGION_DATA_DIR." }
    : { done: false, found: "The map shows only the coast and the towns." };
}

async function members(): Promise<Step> {
  const listed = await db().company.count({ where: listedCompany });
  const owned = await db().company.count({ where: { ...listedCompany, members: { some: {} } } });
  return {
    done: listed > 0,
    found:
      listed > 0
        ? `${plural(listed, "company")} listed, of which ${owned} can sign in.`
        : "No company is listed.",
  };
}

async function jobs(now: Date): Promise<Step> {
  // Find an Apprenticeship keeps its last problem after its key has been taken away.
  const kind = settings().apprenticeshipsApiKey ? undefined : "feed";
  const failing = await db().source.findFirst({
    where: { kind, removedAt: null, problem: { not: null } },
  });
  if (failing) return { done: false, found: `${failing.name}: ${failing.problem}` };
  const open = await db().job.count({ where: { ...openJob(now), sourceName: { not: null } } });
  return {
    done: open > 0,
    found:
      open > 0 ? `Sources supply ${plural(open, "open job")}.` : "No job has come from a source.",
  };
}

async function backup(now: Date): Promise<Step> {
  const { lastBackup } = await readSite();
  if (!lastBackup) return { done: false, found: "None has been taken." };
  return {
    done: +now - Date.parse(lastBackup) < recentBackupDays * day,
    found: `The last was taken on ${formatDateTime(lastBackup)}.`,
  };
}

export const launchSteps = { mail, places, timetable, streetMap, members, jobs, backup };

export type Steps = Record<keyof typeof launchSteps, Step>;

export async function checkLaunch(now: Date): Promise<Steps> {
  const checks = Object.entries(launchSteps).map(async ([name, check]) => [name, await check(now)]);
  return Object.fromEntries(await Promise.all(checks)) as Steps;
}

export function sendTestMail(to: string): Promise<void> {
  return sendMail({
    to,
    kind: "test",
    subject: `A test from ${site.name}`,
    paragraphs: ["Your site can send email."],
  });
}
