// Cypress adds a script to the head of each page, which React takes for a failure to hydrate.
// The browser tests in tests/ fail on a real one.
Cypress.on("uncaught:exception", ({ message }) => !/React error #(418|423)\b/.test(message));
