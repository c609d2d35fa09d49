const optionalSettings =
  `PORT HOST SMTP_URL SAFEGUARDING_EMAIL MAKER_CREDIT TRUST_PROXY SIGNUPS_ENABLED
  REVIEW_NEW_COMPANIES PAGE_CACHE_SECONDS UPLOADTHING_TOKEN MAPBOX_TOKEN MAP_STYLE_URL
  MAPBOX_GEOCODING_TOKEN POSTCODE_API_URL REGION_DATA_DIR WEB_CONCURRENCY`.split(/\s+/);

export function setTestEnvironment(own: Record<string, string>) {
  // A developer's shell may name real services, which no test should reach.
  for (const name of optionalSettings) delete process.env[name];
  process.env.LOG_LEVEL ??= "silent";
  Object.assign(process.env, {
    MAKERS_DEMO: "true",
    // Factories write straight to the database, and a kept page may take a moment to notice.
    PAGE_CACHE_SECONDS: "0",
    APP_ORIGIN: "http://127.0.0.1",
    SESSION_SECRET: "a secret that only tests use",
    MAIL_FROM: "Makers <makers@example.com>",
    OPERATOR_NAME: "Example Operator",
    CONTACT_EMAIL: "contact@example.com",
    ...own,
  });
}
