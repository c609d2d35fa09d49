import { resolve } from "node:path";
import { z } from "zod";
import { singleton } from "~/lib/singleton";
import { site } from "~/site";

const text = z.string({ error: "is not set" }).trim();
const url = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({
    protocol,
    error: (issue) => (issue.input === undefined ? "is not set" : `must look like ${example}`),
  });
const webUrl = url(/^https?$/, "https://example.org");
const address = text.pipe(z.email("must be an email address"));
const flag = z.stringbool("must be true or false");
const wholeNumber = z.coerce.number("must be a number").int("must be a whole number").min(0);
const proxy = z.union([
  z.enum(["loopback", "linklocal", "uniquelocal"]),
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
]);
const proxies = text.refine(
  (given) =>
    /^(\d+|true|false)$/i.test(given) ||
    given.split(",").every((each) => proxy.safeParse(each.trim()).success),
  "must be a number of proxies, or their IP addresses with commas between",
);

export const logLevel = z
  .enum(
    ["silent", "fatal", "error", "warn", "info", "debug", "trace"],
    "must be error, warn, info or silent",
  )
  .default("info");

const variables = z.object({
  PORT: wholeNumber.max(65_535).default(3000),
  HOST: text.optional(),
  DATA_DIR: text.optional(),
  DATABASE_URL: text.regex(/^postgres(ql)?:\/\//, "must look like postgres://user@host/database"),
  APP_ORIGIN: webUrl,
  SESSION_SECRET: text.min(16, "must be at least 16 characters"),
  SMTP_URL: url(/^smtps?$/, "smtp://user:password@host:587").optional(),
  MAIL_FROM: text.regex(/\S@\S/, "must look like Makers <no-reply@example.org>"),
  OPERATOR_NAME: text,
  CONTACT_EMAIL: address,
  SAFEGUARDING_EMAIL: address.optional(),
  MAKER_CREDIT: text.optional(),
  TRUST_PROXY: proxies.optional(),
  SIGNUPS_ENABLED: flag.default(true),
  REVIEW_NEW_COMPANIES: flag.optional(),
  PAGE_CACHE_SECONDS: wholeNumber.default(300),
  WEB_CONCURRENCY: wholeNumber.min(1, "must be 1 or more").optional(),
  LOG_LEVEL: logLevel,
  UPLOADTHING_TOKEN: text.optional(),
  /** UploadThing's library reads this too. Here it is for the content policy. */
  UPLOADTHING_INGEST_URL: webUrl.optional(),
  MAPBOX_TOKEN: text.optional(),
  MAPBOX_GEOCODING_TOKEN: text.optional(),
  MAP_STYLE_URL: webUrl.optional(),
  POSTCODE_API_URL: webUrl.optional(),
  REGION_DATA_DIR: text.optional(),
  APPRENTICESHIPS_API_KEY: text.optional(),
  APPRENTICESHIPS_API_URL: webUrl.default("https://api.apprenticeships.education.gov.uk/vacancies"),
  TRUSTED_FEED_HOSTS: text.default(""),
  OPEN_NAMES_URL: webUrl.default("https://api.os.uk/downloads/v1/products/OpenNames/downloads"),
  TIMETABLE_URL: text
    .default(`https://data.bus-data.dft.gov.uk/timetable/download/gtfs-file/${site.timetableArea}/`)
    .transform((urls) => urls.split(/\s+/))
    .pipe(z.array(webUrl)),
  SCHOOLS_URL: webUrl.optional(),
  /** Set by `makers demo`, and removed by `makers start`. */
  MAKERS_DEMO: flag.default(false),
});

export const settingNames: string[] = Object.keys(variables.shape);

const publishedSchools =
  "https://ea-edubase-api-prod.azurewebsites.net/edubase/downloads/public/edubasealldataYYYYMMDD.csv";

const named = variables.transform((env) => ({
  demo: env.MAKERS_DEMO,
  port: env.PORT,
  host: env.HOST,
  dataDir: env.DATA_DIR && resolve(env.DATA_DIR),
  databaseUrl: env.DATABASE_URL,
  appOrigin: new URL(env.APP_ORIGIN).origin,
  sessionSecret: env.SESSION_SECRET,
  smtpUrl: env.SMTP_URL,
  mailFrom: env.MAIL_FROM,
  operatorName: env.OPERATOR_NAME,
  contactEmail: env.CONTACT_EMAIL,
  safeguardingEmail: env.SAFEGUARDING_EMAIL ?? env.CONTACT_EMAIL,
  makerCredit: env.MAKER_CREDIT,
  trustProxy: env.TRUST_PROXY,
  signupsEnabled: env.SIGNUPS_ENABLED,
  reviewNewCompanies: env.REVIEW_NEW_COMPANIES ?? !env.MAKERS_DEMO,
  pageCacheSeconds: env.PAGE_CACHE_SECONDS,
  webConcurrency: env.WEB_CONCURRENCY,
  uploadThingToken: env.UPLOADTHING_TOKEN,
  uploadThingIngestUrl: env.UPLOADTHING_INGEST_URL,
  mapboxToken: env.MAPBOX_TOKEN,
  mapboxGeocodingToken: env.MAPBOX_GEOCODING_TOKEN ?? env.MAPBOX_TOKEN,
  mapStyleUrl: env.MAP_STYLE_URL,
  postcodeApiUrl: env.POSTCODE_API_URL,
  regionDataDir: env.REGION_DATA_DIR && resolve(env.REGION_DATA_DIR),
  apprenticeshipsApiKey: env.APPRENTICESHIPS_API_KEY,
  apprenticeshipsApiUrl: env.APPRENTICESHIPS_API_URL.replace(/\/$/, ""),
  trustedFeedHosts: env.TRUSTED_FEED_HOSTS.split(/[\s,]+/),
  openNamesUrl: env.OPEN_NAMES_URL,
  timetableUrls: env.TIMETABLE_URL,
  /** `YYYYMMDD` in it stands for a day. */
  schoolsUrl: env.SCHOOLS_URL,
}));

export type Settings = z.output<typeof named>;

type Environment = Record<string, string | undefined>;

/** Throws one error that names every setting that is missing or wrong. */
export function parseSettings(environment: Environment): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parsed = named.safeParse(given);
  const problems =
    parsed.error?.issues.map(({ path, message }) => `${String(path[0])} ${message}`) ?? [];
  if (!given.SMTP_URL && !flag.safeParse(given.MAKERS_DEMO).data) {
    problems.push("SMTP_URL is not set");
  }
  if (!given.DATA_DIR && !given.UPLOADTHING_TOKEN) {
    problems.push("DATA_DIR or UPLOADTHING_TOKEN must be set, as a place to keep files");
  }
  if (!parsed.success || problems.length > 0) {
    throw new Error(["These settings need attention:", ...problems].join("\n  "));
  }

  // Somebody who fetches all else from their own copies has not asked us to contact another host.
  if (!given.OPEN_NAMES_URL || !given.TIMETABLE_URL) parsed.data.schoolsUrl ??= publishedSchools;
  return parsed.data;
}

const cache = singleton<{ current?: Settings }>("settings", () => ({}));

/** Read on first use, so that a command can supply its own defaults beforehand. */
export function settings(): Settings {
  return (cache.current ??= parseSettings(process.env));
}

/** Makes the next `settings()` read the environment again. */
export function forgetSettings(): void {
  cache.current = undefined;
}

export function absoluteUrl(path: string): string {
  return settings().appOrigin + path;
}
