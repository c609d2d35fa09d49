import { expect, test } from "vitest";
import { createCompany, createEmployer, createJob, createStory } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { allJobs } from "~/features/jobs/search/job-search";
import { searchJobs } from "~/features/jobs/search/search-jobs.server";
import { db } from "~/platform/db.server";

// Ordinary text, as people type and paste it.

test.for([
  ["coordinator", "Production Co-ordinator"],
  ["co-ordinators", "Production Coordinator"],
  ["forklift", "Fork Lift Driver"],
  ["fork lift", "Forklift Driver"],
  ["fork-lift", "FLT Driver"],
  ["on-site", "Onsite Fitter"],
  ["onsite", "On-site Fitter"],
  ["ecommerce", "E-commerce Assistant"],
  ["HGV", "LGV Driver"],
  ["HGVs", "LGV Driver"],
  ["QA", "Quality Assurance Technician"],
  ["quality assurance", "QA Technician"],
  ["R&D", "Research and Development Chemist"],
  ["aprentiship", "Welding Apprenticeship"],
])("a search for %s finds %s", async ([q, title]) => {
  await createJob({ title });
  await createJob({ title: "Cook", description: "Lift pans for the driver of quality." });
  const { jobs } = await searchJobs({ ...allJobs, q }, new Date());
  expect(jobs.items.map((job) => job.title)).toEqual([title]);
});

test("Word's bullets make a list, and a web address is a link, in a job, a company and a story", async () => {
  const text = "You will:\n\uf0b7\tweld\n·\tgrind\no\tsweep\n\nSee https://example.org/apply.";
  const company = await createCompany({ description: text });
  const [job, story] = [
    await createJob({ description: text }),
    await createStory({ content: text }),
  ];
  for (const path of [`/job/${job.id}`, `/company/${company.slug}`, `/news/${story.slug}`]) {
    const page = await visitor().get(path);
    expect(page.texts(".prose li")).toEqual(["weld", "grind", "sweep"]);
    expect(page.$('a[href="https://example.org/apply"]').attr("rel")).toContain("nofollow");
  }
});

test("a phone's apostrophe, an extension and pasted skills are all taken", async () => {
  const employer = await createEmployer();
  const form = await (await signedIn(employer)).get("/dashboard/profile");
  await form.submit({
    email: "sam.o’neill@example.com",
    phone: "01632 960123 ext 12",
    skills: "\uf0b7\tCAD, • welding",
  });
  expect(await db().company.findFirst()).toMatchObject({
    email: "sam.o'neill@example.com",
    skills: ["CAD", "welding"],
  });
  expect(
    (await visitor().get(`/company/${employer.company.slug}`)).texts(
      'a[href="tel:01632960123;ext=12"]',
    ),
  ).toEqual(["01632 960123 ext 12"]);
});
