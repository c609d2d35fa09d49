import { arriveAt, expectToSee, fill, follow, mailTo, press, signInAs } from "../support/steps";

it("an applicant signs in on the way to applying, and gets a receipt", () => {
  cy.visit("/careers?q=maintenance");
  follow("Maintenance Engineering Apprentice");
  follow("Apply Now");
  signInAs("applicant@example.com");

  arriveAt(/^\/job\/[\w-]+\/apply$/);
  fill("coverLetter", "I keep my family's bikes running.");
  cy.get("main [name=privacy]").check();
  press("Submit Application");
  expectToSee("Application submitted successfully!");
  mailTo("applicant@example.com", "has been sent").should("contain", "Maintenance Engineering");

  cy.visit("/account/applications");
  expectToSee("Maintenance Engineering Apprentice");
});
