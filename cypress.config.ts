import { defineConfig } from "cypress";

export default defineConfig({
  e2e: {
    // `npm run test:cypress` starts a new demo, and puts its address here.
    baseUrl: "http://localhost:3000",
    defaultCommandTimeout: 10_000,
    screenshotsFolder: ".cache/cypress/screenshots",
    downloadsFolder: ".cache/cypress/downloads",
    fixturesFolder: false,
  },
});
