import { expect, test } from "vitest";
import { cvFile, letter, openApplyForm } from "#tests/support/applying";
import { createAccount, createAdmin, createEmployer, createMember } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { pdfOfSize, sampleDoc, sampleDocx, sampleXlsx } from "#tests/support/sample-files";
import { filesOnDisk } from "#tests/support/stored-files";
import { db } from "~/platform/db.server";

const complete = { coverLetter: letter, privacy: true };
const tenMebibytes = 10 * 1024 * 1024;

async function sentCvPath() {
  return `/applications/${(await db().application.findFirstOrThrow()).id}/cv`;
}

test("with the privacy box not ticked, the letter and the CV are both kept", async () => {
  const { form, sam } = await openApplyForm();
  const cv = await cvFile("My CV.pdf");

  const refused = await form.submit({ coverLetter: letter, cv });
  expect(refused.status).toBe(400);
  expect(refused.value("coverLetter")).toBe(letter);
  expect(refused.text).toContain("My CV.pdf");

  await refused.submit({ privacy: true });
  expect((await sam.get(await sentCvPath())).bytes).toEqual(Buffer.from(await cv.arrayBuffer()));
});

test("a kept CV can be taken off again", async () => {
  const { form } = await openApplyForm();
  const refused = await form.submit({ coverLetter: letter, cv: await cvFile() });
  await refused.submit({ privacy: true, cvRemove: true });
  expect(await db().application.findMany()).toMatchObject([{ cvId: null }]);
});

test.for([tenMebibytes + 1, 11_000_000])(
  "a CV of %i bytes is too large, and the letter is kept",
  async (size) => {
    const { form } = await openApplyForm();
    const coverLetter = "I like boats. ".repeat(140).trim();
    const cv = new File([await pdfOfSize(size)], "cv.pdf");

    const answer = await form.submit({ coverLetter, privacy: true, cv });

    expect(answer.status).toBe(400);
    expect(answer.text).toContain("File too large: Please select a file smaller than 10MB.");
    expect(answer.value("coverLetter")).toBe(coverLetter);
    expect(answer.value("privacy")).toBe("on");
    expect(filesOnDisk()).toEqual([]);
  },
);

test.for([
  ["a PDF of exactly 10 MiB", "cv.pdf", () => pdfOfSize(tenMebibytes), "application/pdf"],
  ["a DOCX", "cv.docx", sampleDocx, "application/vnd.openxmlformats-officedocument"],
  ["a DOC", "cv.doc", sampleDoc, "application/msword"],
])("%s sent as application/octet-stream is accepted", async ([, name, make, type]) => {
  const { form, sam } = await openApplyForm();
  const bytes = await make();
  await form.submit({
    ...complete,
    cv: new File([bytes], name, { type: "application/octet-stream" }),
  });

  const download = await sam.get(await sentCvPath());
  expect(download.headers.get("content-type")).toContain(type);
  expect(download.bytes.equals(bytes)).toBe(true);
});

test.for([
  ["a text file", "cv.pdf", () => "Just some text"],
  ["a spreadsheet", "cv.docx", sampleXlsx],
])("%s named %s is refused", async ([, name, make]) => {
  const { form } = await openApplyForm();
  const cv = new File([await make()], name, { type: "application/pdf" });

  const answer = await form.submit({ ...complete, cv });

  expect(answer.status).toBe(400);
  expect(answer.text).toContain("Invalid file type: Please upload a PDF or Word document.");
  expect(answer.value("coverLetter")).toBe(letter);
});

test("a CV's name stays text", async () => {
  const { form, sam } = await openApplyForm();
  await form.submit({ ...complete, cv: await cvFile("Łucja; final <b>.pdf") });

  const disposition = (await sam.get(await sentCvPath())).headers.get("content-disposition");
  expect(decodeURIComponent(disposition)).toMatch(/^attachment;.*Łucja; final .*\.pdf$/);
});

test("only the applicant, the company's team and admins can download a CV, and each time is logged", async () => {
  const { form, account, employer } = await openApplyForm();
  await form.submit({ ...complete, cv: await cvFile() });
  const path = await sentCvPath();

  expect((await visitor().get(path)).path).toMatch(/^\/login/);
  for (const stranger of [await createAccount(), await createEmployer()]) {
    expect((await (await signedIn(stranger)).get(path)).status).toBe(404);
  }

  const readers = [account, employer, await createMember(employer.company), await createAdmin()];
  for (const reader of readers) {
    const download = await (await signedIn(reader)).get(path);
    expect(download.body).toMatch(/^%PDF/);
    expect(download.headers.get("cache-control")).toContain("no-store");
    expect(download.headers.get("content-disposition")).toMatch(/^attachment/);
  }
  const log = await db().activity.findMany({ where: { action: "application.cv_downloaded" } });
  expect(log.map(({ actorId }) => actorId).sort()).toEqual(readers.map(({ id }) => id).sort());
});

test("a CV cannot be had as an image, or by a suspended company", async () => {
  const { form, employer } = await openApplyForm();
  await form.submit({ ...complete, cv: await cvFile() });
  const { cvId } = await db().application.findFirstOrThrow();
  expect((await visitor().get(`/images/${cvId}/original`)).status).toBe(404);

  await db().company.updateMany({ data: { suspendedAt: new Date() } });
  expect((await (await signedIn(employer)).get(await sentCvPath())).status).toBe(404);
});
