import { Validator } from "@seriousme/openapi-schema-validator";
import addFormats from "ajv-formats";
import { Ajv2020 } from "ajv/dist/2020";
import { expect, test } from "vitest";
import { createCompany, createJob } from "#tests/support/factories";
import { visitor } from "#tests/support/person";
import { loadFeed } from "#tests/support/region-files";
import { origin } from "#tests/support/site";
import type { ApiCompany, ApiJob, ApiPage } from "~/features/feeds/api-schemas.server";
import { db } from "~/platform/db.server";

interface Parameter {
  name: string;
  schema: { enum?: string[] };
}

interface Description {
  paths: Record<string, { get: { parameters: Parameter[] } }>;
}

let description: Description | undefined;
const ajv = addFormats(new Ajv2020({ strict: false, allErrors: true }));

async function describeApi() {
  if (!description) {
    description = JSON.parse((await visitor().get("/api/v1/openapi.json")).body) as Description;
    ajv.addSchema(description, "api");
  }
  return description;
}

/** It fails unless the description allows the answer's status, media type and body. */
async function ask<Answer = ApiPage<ApiJob>>(address: string, status = 200) {
  await describeApi();
  const url = new URL(address, `${origin}/api/v1/`);
  const answer = await visitor().get(url.pathname + url.search);
  expect(answer.status, address).toBe(status);
  expect(answer.headers.get("access-control-allow-origin")).toBe("*");

  const [type = ""] = answer.headers.get("content-type")!.split(";");
  const steps = ["paths", url.pathname.replace("/api/v1", ""), "get", "responses", `${status}`];
  const pointer = [...steps, "content", type, "schema"].map((step) => step.replaceAll("/", "~1"));
  const body: unknown = JSON.parse(answer.body);
  ajv.validate({ $ref: `api#/${pointer.join("/")}` }, body);
  expect(ajv.errors).toBeNull();
  return body as Answer;
}

test("the description is valid OpenAPI, and strict enough to catch a wrong answer", async () => {
  expect(await new Validator().validate({ ...(await describeApi()) })).toEqual({ valid: true });

  await createJob();
  const [job] = (await ask("jobs")).items;
  const fits = (value: object) => ajv.validate({ $ref: "api#/components/schemas/Job" }, value);
  expect(fits(job!)).toBe(true);
  for (const change of [{ title: undefined }, { deadline: "soon" }, { secret: 1 }]) {
    expect(fits({ ...job, ...change })).toBe(false);
  }
});

test("jobs have their details, and only open ones are listed", async () => {
  const job = await createJob({
    title: "A week with <us>",
    jobType: "Work experience",
    youngestAgeBand: "school",
    startsOn: new Date("2099-07-05"),
    endsOn: new Date("2099-07-09"),
    places: 4,
    deadline: new Date("2099-06-01"),
    salary: "From £8.50/hr",
    salaryMin: 8.5,
    salaryPeriod: "hour",
    latitude: 51.08022,
    longitude: -4.05808,
    locationSource: "pin",
  });
  await createJob();
  await createJob({ state: "draft" });
  await createJob({ deadline: new Date("2020-01-01") });
  await createJob({ companyId: (await createCompany({ review: "pending" })).id });

  expect((await ask("jobs")).total).toBe(2);
  expect((await ask("jobs?age=school&near=Barnstaple")).items).toMatchObject([
    {
      url: `${origin}/job/${job.id}`,
      title: "A week with <us>",
      startsOn: "2099-07-05",
      places: 4,
      deadline: "2099-06-01",
      pay: { min: 8.5, max: null, period: "hour" },
      miles: 0,
    },
  ]);
});

test("companies are the listed ones, without their email addresses", async () => {
  await createCompany({ name: "Taw Boats", sector: "Aerospace & Marine", founded: 1998 });
  await createCompany({ name: "Anvil", latitude: null, longitude: null, locationSource: null });
  await createCompany({ suspendedAt: new Date() });
  await db().company.create({ data: { name: "Bare", slug: "bare", review: "approved" } });

  const all = await ask<ApiPage<ApiCompany>>("companies");
  expect(all.items.map(({ name }) => name)).toEqual(["Anvil", "Taw Boats"]);
  expect(JSON.stringify(all)).not.toContain("@");
  expect(await ask("companies?sector=Aerospace+%26+Marine")).toMatchObject({
    items: [{ founded: 1998, position: { latitude: 51.08022, approximate: false } }],
  });
});

test.each(["jobs?type=Full-time", "companies"])(
  "next leads through all of %s once",
  async (path) => {
    for (let made = 0; made < 51; made++) await createJob();
    await createJob({ companyId: (await db().company.findFirstOrThrow()).id, jobType: "Seasonal" });

    const first = await ask(path);
    const second = await ask(first.next!);
    expect(second).toMatchObject({ total: 51, page: 2, pageCount: 2, next: null });
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(51);
  },
);

test("every value that the description offers is accepted, and others get a clear error", async () => {
  await loadFeed();
  for (const [path, { get }] of Object.entries((await describeApi()).paths)) {
    for (const { name, schema } of get.parameters.filter(({ schema }) => schema.enum)) {
      for (const value of schema.enum!)
        await ask(`.${path}?near=Bideford&${name}=${encodeURIComponent(value)}`);
      const problem = await ask<{ detail: string }>(`.${path}?${name}=nonsense`, 400);
      expect(problem.detail).toContain(name);
    }
  }
  await ask("jobs?near=Atlantis", 400);
  await ask("jobs?miles=-1", 400);
  await ask("companies?page=99999999999999999999");
  expect((await visitor().post("/api/v1/jobs", {})).status).toBe(405);
});
