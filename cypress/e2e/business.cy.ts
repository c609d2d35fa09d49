import { arriveAt, expectToSee, fill, follow, press, signInAs } from "../support/steps";

it("a business publishes a job, which can then be found", () => {
  cy.visit("/dashboard/jobs/new");
  signInAs("employer@example.com");

  arriveAt(/^\/dashboard\/jobs\/new$/);
  fill("title", "Trainee Patternmaker");
  cy.get("main [name=jobType]").select("Apprenticeship");
  fill("location", "Bideford");
  fill("description", "Learn to make the patterns for our castings.");
  press("Publish job");
  expectToSee("Job published");

  cy.visit("/careers?q=patternmaker");
  follow("Trainee Patternmaker");
  cy.get("h1").should("contain.text", "Trainee Patternmaker");
});
