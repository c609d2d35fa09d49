import sharp from "sharp";
import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
  createMember,
  createStory,
} from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { phonePhoto, sampleHeic, samplePdf, samplePng } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { filesOnDisk } from "#tests/support/stored-files";
import { registerCompany } from "~/features/companies/create-company.server";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { storeBytes } from "~/features/files/store-upload.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

async function ownProfile(fields = {}) {
  const owner = await createEmployer(fields);
  const erin = await signedIn(owner);
  return {
    owner,
    erin,
    save: async (values, choice = {}) =>
      (await erin.get("/dashboard/profile")).submit(values, choice),
    saved: () => db().company.findUniqueOrThrow({ where: { id: owner.company.id } }),
  };
}

test("what is typed is tidied as it is saved", async () => {
  const { save, saved } = await ownProfile({ postcode: null });
  await save({
    founded: "Est. 1998",
    phone: "+44 (0)1632 960123",
    postcode: "ex311dx",
    website: "forge.example.com",
    email: " Hello@Example.com ",
    skills: "welding, CAD,, welding",
    tagline: "Hot metal",
  });
  expect(await saved()).toMatchObject({
    founded: 1998,
    phone: "+441632960123",
    postcode: "EX31 1DX",
    website: expect.stringMatching(/^https:\/\/forge\.example\.com/),
    email: "hello@example.com",
    skills: ["welding", "CAD"],
    tagline: "Hot metal",
  });

  const sizes = { "100+ employees": "100+", "about 8": "6-10", "1,200": "100+" };
  for (const [teamSize, band] of Object.entries(sizes)) {
    await save({ tagline: teamSize }, { tamper: { teamSize } });
    expect((await saved()).teamSize).toBe(`${band} employees`);
  }
});

test("what cannot be understood is a field error, and the rest stays on the page", async () => {
  const { save, saved } = await ownProfile();
  const before = await saved();
  const typed = { founded: "1998-2005", phone: "-------", postcode: "Devon", tagline: "Kept" };

  const answer = await save(typed);

  expect([answer.status, answer.$(".field-error").length]).toEqual([400, 3]);
  for (const [name, value] of Object.entries(typed)) expect(answer.value(name)).toBe(value);
  expect(await saved()).toEqual(before);
});

test("a postcode that nobody knows is saved with a warning, and no false pin", async () => {
  const { erin, save, saved } = await ownProfile();
  const answer = await save({ town: "", postcode: "ZZ9 9ZZ" });
  expect(answer.text).toContain("there is no pin on the map yet");
  expect(await saved()).toMatchObject({ postcode: "ZZ9 9ZZ", latitude: null });
  expect((await erin.get("/dashboard")).text).toContain("You have no pin on the map");
});

test("old addresses follow a company through its renames, and admins are told", async () => {
  changeSettings({ REVIEW_NEW_COMPANIES: "true" });
  const { erin, save, saved } = await ownProfile({ name: "Anvil" });
  await save({ name: "Bellows" });
  await save({ name: "Café Ørsted" });

  for (const slug of ["anvil", "bellows"]) {
    expect((await visitor().get(`/company/${slug}`)).path).toBe("/company/cafe-orsted");
  }
  expect((await erin.get("/company/me")).path).toBe("/company/cafe-orsted");
  expect((await visitor().get("/makers-map?search=cafe")).text).toContain("Café Ørsted");
  expect((await saved()).flag).toContain("Renamed from Anvil to Bellows");

  const company = { name: "Anvil", sector: null, town: null, postcode: null };
  const id = await registerCompany((await createAccount()).id, company);
  expect(await db().company.findUnique({ where: { id } })).toMatchObject({ slug: "anvil-1" });
});

test("the second of two editors is told, keeps their text and picture, and may save again", async () => {
  const { owner, save, saved } = await ownProfile();
  const opened = await (
    await signedIn(await createMember(owner.company))
  ).get("/dashboard/profile");
  await save({ tagline: "First" });

  const logo = new File([await samplePng()], "logo.png");
  const answer = await opened.submit({ tagline: "Second", logo });
  expect([answer.status, (await saved()).tagline]).toEqual([409, "First"]);

  await answer.submit({}, { button: "Save profile" });
  expect(await saved()).toMatchObject({ tagline: "Second", logoId: expect.any(String) });
});

test("a phone's photo is stored upright with no metadata, and leaves nothing once removed", async () => {
  const { erin, save, saved } = await ownProfile();
  await save({ hero: new File([await phonePhoto()], "IMG_1.jpg") });
  const first = `/images/${(await saved()).heroId}/600.webp`;
  const { width, height, exif } = await sharp((await erin.get(first)).bytes).metadata();
  expect([width, height, exif]).toEqual([600, 900, undefined]);

  const refused = await save({ hero: new File([sampleHeic()], "IMG_2.heic"), tagline: "Kept" });
  expect(refused.text).toContain("Save it as a JPEG");
  expect([refused.value("tagline"), (await erin.get(first)).status]).toEqual(["Kept", 200]);

  await save({ hero: new File([await samplePng()], "new.png") });
  expect((await erin.get(first)).status).toBe(404);
  await save({ heroRemove: true });
  await finishBackgroundWork();
  expect([(await saved()).heroId, filesOnDisk()]).toEqual([null, []]);
});

test("a pin set by hand moves the jobs that follow it, and stays until it is reset", async () => {
  const { owner, erin, save, saved } = await ownProfile();
  await createJob({ companyId: owner.company.id, location: "Our workshop", followsCompany: true });
  const page = await erin.get("/dashboard/profile/pin?at=nonsense");
  expect((await page.submit({ place: "Qqqqqqq" })).text).toContain("We could not find that");

  const moved = await page.submit({ place: "51.2, -4.1" });
  await moved.submit({}, { button: "Save pin" });
  const pin = { latitude: 51.2, longitude: -4.1, locationSource: "pin" };
  expect(await db().job.findFirst()).toMatchObject(pin);
  const answer = await save({ town: "Bideford", postcode: "EX39 2QQ" });
  expect(answer.text).toContain("the pin is still where it was put");
  expect(await saved()).toMatchObject(pin);

  await (await erin.get("/dashboard/profile/pin")).submit({}, { button: "Use my address instead" });
  expect((await saved()).latitude).toBeCloseTo(51.02, 1);
});

test("deleting a company counts what will go, takes it all, and tells those still waiting", async () => {
  const { owner, erin, save, saved } = await ownProfile();
  const companyId = owner.company.id;
  await save({ logo: new File([await samplePng()], "logo.png") });
  const colleague = await createMember(owner.company);
  const picture = { name: "team.png", bytes: await samplePng() };
  const job = await createJob({ companyId });
  const story = await createStory({
    companyId,
    coverId: (await storeBytes(picture, "cover", owner.id)).id,
    gallery: {
      create: { position: 0, alt: "", fileId: (await storeBytes(picture, "gallery", owner.id)).id },
    },
  });
  const [waiting, answered] = [await createAccount(), await createAccount()];
  const cv = await storeBytes({ name: "cv.pdf", bytes: await samplePdf() }, "cv", waiting.id);
  await createApplication({ jobId: job.id, applicantId: waiting.id, cvId: cv.id });
  await createApplication({ jobId: job.id, applicantId: answered.id, status: "unsuccessful" });
  const elsewhere = await createApplication();

  const dialog = await erin.get("/dashboard/profile/delete");
  expect(dialog.text).toContain("1 job and 1 story 2 applications, with 1 CV");
  expect((await dialog.submit({ understood: false })).status).toBe(400);
  expect((await dialog.submit({ understood: true })).text).toContain(
    "You are no longer on the team of",
  );

  for (const path of [`/company/${owner.company.slug}`, `/job/${job.id}`, `/news/${story.slug}`]) {
    expect((await visitor().get(path)).status).toBe(404);
  }
  await waitForMail(waiting.email, "has been closed");
  await waitForMail(colleague.email, "has been deleted");
  await finishBackgroundWork();
  expect([await mailTo(answered.email), filesOnDisk()]).toEqual([[], []]);
  expect(await db().application.findMany()).toEqual([elsewhere]);
  expect(await saved()).toMatchObject({ deletedAt: expect.any(Date), logoId: null });
});

test("an admin may delete a company, and a colleague may not", async () => {
  const { company } = await createEmployer();
  const by = ({ id }) => deleteCompany({ id, companyId: company.id }, new Date());
  await expect(by(await createMember(company))).rejects.toThrow("Only the owner");
  await by(await createAdmin());
  expect(await db().company.count({ where: { deletedAt: null } })).toBe(0);
});
