import { expectToSee, fill, follow } from "../support/steps";

it("a visitor searches for a job, reads it and meets the company", () => {
  cy.visit("/careers");
  cy.contains("button", "Reject non-essential").click();
  cy.get(".cookie-banner").should("not.exist");

  fill("q", "boatbuilder{enter}");
  cy.location("search").should("contain", "q=boatbuilder");
  cy.get("main").should("not.contain.text", "Apprentice Welder");
  follow("Apprentice Boatbuilder");
  cy.get("h1").should("contain.text", "Apprentice Boatbuilder");

  cy.get("main a[href^='/company/']:visible").first().click();
  cy.location("pathname").should("match", /^\/company\//);
  expectToSee("Apprentice Boatbuilder");
});
