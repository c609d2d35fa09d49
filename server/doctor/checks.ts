import { randomBytes, randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { mapSource } from "~/features/map/map-source.server";
import { oneClickUnsubscribe } from "~/features/notifications/send-mail.server";
import { gazetteer } from "~/features/places/gazetteer.server";
import { launchSteps, type Step } from "~/features/launch-checklist/launch-steps.server";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";
import { transmit } from "~/platform/mail.server";
import { settings } from "~/platform/settings.server";
import { storage } from "~/platform/storage/storage.server";
import { site } from "~/site";
import { refuseToWriteAsRoot } from "../data-owner";
import { withConnection } from "../database/connect";
import { appliedMigrations, readMigrations } from "../database/migrate";
import { Problem, type Check } from "./check";

const oldestPostgres = 14;
const demoAdmin = "admin@example.com";

const required: Check = {
  name: "Settings",
  advice: "Set them in the environment. docs/operators/running.md lists every one.",
  async run() {
    settings();
    return "all that production needs are set";
  },
};

const address: Check = {
  name: "Address",
  needs: [required],
  advice: "Serve the site through a proxy that speaks HTTPS, and put that address in APP_ORIGIN.",
  async run() {
    const { appOrigin, trustProxy } = settings();
    if (!appOrigin.startsWith("https:")) throw new Error(`${appOrigin} is not encrypted`);
    if (/^(0+|false)$/i.test(trustProxy ?? "false")) {
      throw new Problem(
        "every visitor would seem to come from the proxy, and share one rate limit",
        "Set TRUST_PROXY to the number of proxies in front of the site (2 on Fly).",
      );
    }
    return appOrigin;
  },
};

const database: Check = {
  name: "Database",
  needs: [required],
  advice: "Check DATABASE_URL, and that the server lets this machine connect.",
  run: () =>
    withConnection(settings().databaseUrl, async (client) => {
      const { rows } = await client.query<{ server_version: string }>("SHOW server_version");
      const version = parseInt(rows[0]?.server_version ?? "");
      if (version < oldestPostgres) {
        throw new Problem(`PostgreSQL ${version} is too old`, `Use ${oldestPostgres} or later.`);
      }
      const applied = new Set((await appliedMigrations(client)).map(({ name }) => name));
      const waiting = (await readMigrations()).filter(({ name }) => !applied.has(name));
      if (waiting.length > 0) {
        throw new Problem(`${plural(waiting.length, "migration")} to apply`, "Run: makers migrate");
      }
      return `PostgreSQL ${version}, up to date`;
    }),
};

const europeanRegions = ["dub1", "fra1", "zrh1"];

/** Its default region is in the US, which a site that holds children's CVs may not intend. */
function uploadThingPlace(token: string): string {
  const [region = ""] = (JSON.parse(atob(token)) as { regions: string[] }).regions;
  const place = `UploadThing's region ${region}`;
  if (europeanRegions.includes(region)) return place;
  return `${place}\nThat is outside Europe. Choose Dublin under Regions and ACL, and copy the token again`;
}

const files: Check = {
  name: "Storage",
  needs: [required],
  advice:
    "This user must be able to write to DATA_DIR.\n" +
    'On UploadThing, private files need a paid plan, and "Allow Overriding ACL" under Regions and ACL.',
  async run() {
    const { dataDir, uploadThingToken } = settings();
    refuseToWriteAsRoot(dataDir);
    const store = await storage();
    const bytes = randomBytes(64);
    const key = await store.put(bytes);
    try {
      const readBack = await buffer(await store.open(key));
      if (!readBack.equals(bytes)) throw new Error("a file came back changed");
    } finally {
      await store.remove([key]);
    }
    return `wrote, read and removed a file in ${uploadThingToken ? uploadThingPlace(uploadThingToken) : dataDir}`;
  },
};

const mail = (to: string | undefined): Check => ({
  name: "Email",
  needs: [required],
  advice: "Check SMTP_URL, and that the mail server lets you send as MAIL_FROM.",
  async run() {
    const recipient = to ?? settings().contactEmail;
    const text =
      "Your site can send email. Check that this message passed SPF and DKIM, and that DKIM " +
      "covers both of its List-Unsubscribe headers. Their link is only a sample.";
    const subject = `A test from ${site.name}`;
    // Alerts carry these, and a mail service may drop them or leave them unsigned.
    const headers = oneClickUnsubscribe("/unsubscribe/test");
    await transmit(randomUUID(), recipient, { subject, text, html: `<p>${text}</p>`, headers });
    return `the mail server took a message for ${recipient}. See that it arrives`;
  },
});

const admin: Check = {
  name: "Admin",
  needs: [database],
  advice: "Run: makers admin grant EMAIL",
  async run() {
    const admins = await db().account.findMany({
      where: { isAdmin: true, suspendedAt: null },
      select: { email: true },
    });
    if (admins.length === 0) throw new Error("nobody can approve companies or read reports");
    if (admins.some(({ email }) => email === demoAdmin)) {
      throw new Problem(
        `${demoAdmin} is an admin, so this looks like the demo's fictional data`,
        "Launch on an empty database.",
      );
    }
    return plural(admins.length, "admin");
  },
};

const postcodes: Check = {
  name: "Postcodes",
  needs: [database],
  advice: "Run: makers region fetch",
  async run() {
    const known = (await db().postcode.count()) || (await gazetteer()).postcodes.size;
    if (known > 0) return `${plural(known, "postcode")} loaded`;
    const { postcodeApiUrl, mapboxGeocodingToken } = settings();
    if (postcodeApiUrl || mapboxGeocodingToken)
      return "none loaded, so the geocoder is asked for each";
    throw new Error("none loaded, so pins and distances go by the nearest town");
  },
};

async function foundBy(step: (now: Date) => Promise<Step>): Promise<string> {
  const { done, found } = await step(new Date());
  if (!done) throw new Error(found);
  return found;
}

const mapStyle = z.object({ version: z.literal(8), layers: z.array(z.unknown()) });

const streetMap: Check = {
  name: "Street map",
  needs: [database],
  advice:
    "Turn it on at /admin/setup. Or set MAP_STYLE_URL to a MapLibre style, or MAPBOX_TOKEN to a public (pk.) token.",
  async run() {
    const source = await mapSource();
    if (source.kind === "style") {
      // A key in the address is often tied to the site that browsers come from.
      const { appOrigin } = settings();
      const response = await fetch(source.url, {
        headers: { origin: appOrigin },
        signal: AbortSignal.timeout(10_000),
      });
      if (!response.ok) throw new Error(`the map's style answered ${response.status}`);
      if (!mapStyle.safeParse(await response.json().catch(() => null)).success) {
        throw new Error("MAP_STYLE_URL does not lead to a map style");
      }
    }
    return foundBy(launchSteps.streetMap);
  },
};

function optionalStep(name: string, step: keyof typeof launchSteps, advice: string): Check {
  return { name, advice, needs: [database], optional: true, run: () => foundBy(launchSteps[step]) };
}

export function launchChecks(mailTo: string | undefined): Check[] {
  return [
    required,
    address,
    database,
    files,
    mail(mailTo),
    admin,
    postcodes,
    streetMap,
    optionalStep(
      "Delivery",
      "mail",
      "Send yourself a test at /admin/setup, and look at /admin/mail.",
    ),
    optionalStep("Places", "places", "Run: makers region fetch"),
    optionalStep("Timetable", "timetable", "Run: makers region fetch"),
    optionalStep("Members", "members", "Run: makers import companies FILE"),
    optionalStep("Jobs", "jobs", "Add a source at /admin/sources, then run: makers sync"),
    optionalStep("Backup", "backup", "Run this every night: makers backup FILE"),
  ];
}
