import { describe, expect, test } from "vitest";
import {
  createAccount,
  createApplication,
  createCompany,
  createEmployer,
  createJob,
  createMember,
  createStory,
} from "#tests/support/factories";
import { db } from "~/platform/db.server";

const duplicate = { code: "P2002" };

async function createImage() {
  const data = { name: "a.webp", contentType: "image/webp", size: 1, keys: {} };
  return (await db().storedFile.create({ data: { ...data, use: "logo" } })).id;
}

describe("a company", () => {
  const nothing = {
    logoId: null,
    heroId: null,
    description: null,
    sector: null,
    teamSize: null,
    website: null,
    email: null,
    phone: null,
    address: null,
    town: null,
    postcode: null,
    founded: null,
    skills: [],
  };

  test.each([
    { review: "pending" as const },
    { review: "rejected" as const },
    { suspendedAt: new Date() },
    { deletedAt: new Date() },
  ])("is hidden with %o, even when an admin has listed it", async (fields) => {
    const company = await createCompany({ ...fields, listedByAdmin: true });
    expect(company).toMatchObject({ isPublic: false, isListed: false });
  });

  test("is listed with any seven of the thirteen items, and not with six", async () => {
    const items = Object.entries({
      logoId: await createImage(),
      heroId: await createImage(),
      description: "x".repeat(41),
      sector: "Electronics",
      teamSize: "1-5 employees",
      website: "https://example.com",
      email: "hello@example.com",
      phone: "01632960123",
      address: "1 Example Road",
      town: "Bideford",
      postcode: "EX39 2QG",
      founded: 1998,
      skills: ["Welding"],
    });
    for (const start of items.keys()) {
      for (const count of [6, 7]) {
        const some = Object.fromEntries([...items, ...items].slice(start, start + count));
        const company = await createCompany({ ...nothing, ...some });
        expect(company).toMatchObject({ isPublic: true, isListed: count === 7 });
      }
    }
  });

  test("gets no credit for empty text or a description of 40 characters", async () => {
    const six = { teamSize: null, website: null, description: "x".repeat(40) };
    expect((await createCompany({ ...six, website: "" })).isListed).toBe(false);
  });

  test("is listed however bare, when an admin says so", async () => {
    expect((await createCompany({ ...nothing, listedByAdmin: true })).isListed).toBe(true);
  });

  test("has one owner, and any number of colleagues", async () => {
    const { company } = await createEmployer();
    await createMember(company);
    await createMember(company);
    await expect(createMember(company, "owner")).rejects.toMatchObject(duplicate);
  });
});

test("an address has one account, whatever its case", async () => {
  await createAccount({ email: "sam@example.com" });
  await expect(createAccount({ email: "Sam@Example.com" })).rejects.toMatchObject(duplicate);
});

test("a person has one live application for a job, and may apply again after withdrawing", async () => {
  const { id, jobId, applicantId } = await createApplication();
  await expect(createApplication({ jobId, applicantId })).rejects.toMatchObject(duplicate);
  await db().application.update({ where: { id }, data: { status: "withdrawn" } });
  await expect(createApplication({ jobId, applicantId })).resolves.toMatchObject({ jobId });
});

test("a person has one pending claim to a company, and may claim again after a refusal", async () => {
  const [company, claimant] = [await createCompany(), await createAccount()];
  const data = { companyId: company.id, claimantId: claimant.id, email: claimant.email };
  const { id } = await db().claim.create({ data });
  await expect(db().claim.create({ data })).rejects.toMatchObject(duplicate);
  await db().claim.update({ where: { id }, data: { status: "rejected" } });
  await expect(db().claim.create({ data })).resolves.toMatchObject({ status: "pending" });
});

async function createGalleryImage(source: { fileId?: string; url?: string }) {
  const { id } = await createStory();
  return db().galleryImage.create({ data: { storyId: id, position: 0, ...source } });
}

test.each<[string, () => Promise<unknown>]>([
  ["companies_slug_usable", () => createCompany({ slug: "" })],
  ["companies_slug_usable", () => createCompany({ slug: "me" })],
  ["company_slugs_slug_usable", () => createCompany({ slugs: { create: { slug: "me" } } })],
  ["companies_whole_point", () => createCompany({ longitude: null })],
  ["companies_point_on_earth", () => createCompany({ latitude: 91 })],
  ["jobs_whole_point", () => createJob({ latitude: 51 })],
  ["jobs_point_on_earth", () => createJob({ latitude: 51, longitude: 181 })],
  ["jobs_salary_in_order", () => createJob({ salaryMin: 25_000, salaryMax: 22_000 })],
  ["jobs_published_unless_draft", () => createJob({ state: "closed", publishedAt: null })],
  [
    "applications_guardian_for_school_age",
    () => createApplication({ ageBand: "school", guardianEmail: null }),
  ],
  ["stories_slug_usable", () => createStory({ slug: "" })],
  ["gallery_images_file_or_url", () => createGalleryImage({})],
  [
    "gallery_images_file_or_url",
    async () =>
      createGalleryImage({ fileId: await createImage(), url: "https://example.com/a.png" }),
  ],
  [
    "geocoded_places_whole_point",
    () => db().geocodedPlace.create({ data: { query: "a", latitude: 51 } }),
  ],
])("the database refuses a row that breaks %s", async (constraint, create) => {
  await expect(create()).rejects.toThrow(`check constraint "${constraint}"`);
});
