import { expect, test } from "vitest";
import { createEmployer, createJob, createMember, createStory } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { asEditor } from "~/features/companies/company";
import { removeColleague } from "~/features/companies/team/leave-team.server";
import { db } from "~/platform/db.server";

// Two people at work on one company's records.

async function team() {
  const employer = await createEmployer();
  const colleague = await createMember(employer.company);
  return {
    employer,
    colleague,
    companyId: employer.company.id,
    erin: await signedIn(employer),
    cal: await signedIn(colleague),
  };
}

const records = {
  job: async (companyId) => [
    `/dashboard/jobs/${(await createJob({ companyId })).id}`,
    "title",
    "description",
  ],
  story: async (companyId) => [
    `/dashboard/news/${(await createStory({ companyId })).id}`,
    "title",
    "content",
  ],
  profile: async () => ["/dashboard/profile", "tagline", "description"],
};

test.for(Object.entries(records))(
  "edits to different fields of a %s are both kept, and a clash shows both",
  async ([, make]) => {
    const { companyId, erin, cal } = await team();
    const [path, one, other] = await make(companyId);
    const [first, second, third] = [await erin.get(path), await cal.get(path), await cal.get(path)];
    await first.submit({ [one]: "Erin's words" });
    expect((await second.submit({ [other]: "Cal's\nlines" })).status).toBe(200);
    const both = await erin.get(path);
    expect([both.value(one), both.value(other)]).toEqual(["Erin's words", "Cal's\nlines"]);

    const clash = await third.submit({ [one]: "Cal's words" });
    expect(clash.status).toBe(409);
    expect(clash.text).toContain("Theirs: Erin's words");
    expect([clash.value(one), clash.value(other)]).toEqual(["Cal's words", "Cal's\nlines"]);
    await clash.submit();
    expect((await erin.get(path)).value(one)).toBe("Cal's words");
  },
);

test.for(["/preview", ""])(
  "nobody publishes a colleague's words unseen, from the job's page%s",
  async (page) => {
    const { companyId, erin, cal } = await team();
    const { id } = await createJob({ companyId, state: "draft", questions: ["Can you weld?"] });
    const opened = await erin.get(`/dashboard/jobs/${id}${page}`);
    expect(opened.text).toContain("Can you weld?");
    await (
      await cal.get(`/dashboard/jobs/${id}`)
    ).submit({ description: "Cal's words" }, { button: "Save draft" });

    const shown = await opened.submit({}, { button: "Publish job" });
    expect([shown.status, (await db().job.findFirst()).state]).toEqual([409, "draft"]);
    expect(shown.text).toContain("Cal's words");
    await shown.submit({}, { button: "Publish job" });
    expect((await db().job.findFirst()).state).toBe("open");
  },
);

test("somebody who is removed is told so, and keeps what they were typing", async () => {
  const { employer, colleague, cal } = await team();
  const form = await cal.get("/dashboard/news/new");
  await removeColleague(asEditor(employer), colleague.id);

  expect((await form.submit({ title: "Boats", content: "A long story" })).text).toContain(
    "A long story",
  );
  const { text } = await cal.get("/dashboard/jobs");
  expect(text).toContain(`You are no longer on the team of ${employer.company.name}`);
  expect(text).not.toContain("Profile incomplete");
});

test("a draft story keeps its time, and takes its address from the title that it first comes out with", async () => {
  const { erin } = await team();
  const draft = { title: "test", content: "Words", publishAt: "2037-07-01T09:00" };
  await (await erin.get("/dashboard/news/new")).submit(draft, { button: "Save draft" });
  const path = `/dashboard/news/${(await db().story.findFirst()).id}`;
  expect((await erin.get(path)).value("publishAt")).toBe(draft.publishAt);

  await (await erin.get(path)).submit({ title: "A new lathe", publishAt: "" });
  await (await erin.get(path)).submit({}, { button: "Unpublish" });
  await (await erin.get(path)).submit({ title: "Another name" });
  expect((await visitor().get("/news/a-new-lathe")).text).toContain("Another name");
});

test("Back from a new job's preview leads to its draft", async () => {
  const { erin } = await team();
  await (
    await erin.get("/dashboard/jobs/new")
  ).submit({ title: "Welder", description: "Sparks" }, { button: "Preview" });
  const draft = await (await erin.get("/dashboard/jobs/new")).follow("Carry on with Welder");
  expect(draft.value("description")).toBe("Sparks");
});
