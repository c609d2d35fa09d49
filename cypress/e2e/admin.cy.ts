import { arriveAt, expectToSee, follow, press, signInAs } from "../support/steps";

it("an admin approves a new company, which makes it public", () => {
  const page = "/company/nimble-newt-3d-printing";
  cy.request({ url: page, failOnStatusCode: false }).its("status").should("eq", 404);

  cy.visit("/login?returnTo=/admin");
  signInAs("admin@example.com");
  arriveAt(/^\/admin$/);
  follow("new company to approve or reject");
  follow("Nimble Newt 3D Printing");
  arriveAt(/^\/admin\/companies\/[\w-]+$/);
  cy.get("main a[href$='/approve']").click();
  press("Approve company");
  cy.get("dialog").should("not.exist");

  cy.visit(page);
  expectToSee("Spare parts from old fishing nets");
});
