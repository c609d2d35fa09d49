import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createAccount } from "#tests/support/factories";
import { pdfPages } from "#tests/support/pdf";
import { openFile } from "~/features/files/open-file.server";
import { cvLimits } from "./cv";
import { downloadCv, storeCvForEmployer } from "./cv-file.server";
import { printingProblem } from "./cv-font.server";
import { saveCv } from "./own-cv.server";

test.each(["Łucja Ó Briain", "Nguyễn Thị Hằng", "Siân Ŵyn", "Олена Ґудзь", "Σοφία Şahin"])(
  "%s prints, and can be selected",
  async (name) => {
    const account = await createAccount();
    // As a Mac types it, with each accent apart from its letter.
    await saveCv(account, {
      name: name.normalize("NFD"),
      about: "I fit\tfloors in\u200b offices.",
    });
    const file = await downloadCv(account);
    expect(file.name).toBe(`${name} CV.pdf`);
    expect(await pdfPages(file.bytes)).toEqual([
      `${name} ${account.email} About me I fit floors in offices.`,
    ]);
  },
);

test("the longest CV flows over numbered pages, and loses no word", async () => {
  const account = await createAccount();
  let count = 0;
  const words = (length: number) => Array.from({ length }, () => `w${++count}x`).join(" ");
  await saveCv(account, {
    about: words(150),
    school: words(18),
    subjects: Array.from({ length: cvLimits.subjects }, () => ({
      subject: words(12),
      grade: "7",
      predicted: true,
    })),
    experience: Array.from({ length: cvLimits.experience }, () => ({
      role: words(14),
      dates: words(5),
      place: words(14),
      details: words(140),
    })),
    skills: Array.from({ length: 30 }, () => words(8)),
    interests: words(140),
  });

  const pages = await pdfPages((await downloadCv(account)).bytes);
  expect(pages.length).toBeGreaterThan(3);
  for (const [index, page] of pages.entries()) {
    expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
  }
  expect(pages.join(" ").match(/w\d+x/g)).toEqual(
    Array.from({ length: count }, (_, index) => `w${index + 1}x`),
  );
});

test("characters that the font lacks are named, even in a name that came from the account", async () => {
  expect(printingProblem("“Café” – £5, 10°, ½\r\n• done…")).toBeUndefined();
  expect(printingProblem("I love 🐴 and 马")).toContain("“🐴 马”");

  const account = await createAccount({ firstName: "李", lastName: "Wei" });
  await saveCv(account, { skills: ["Teamwork"] });
  await expect(downloadCv(account)).rejects.toThrow(/cannot print “李”.*About me/);
});

test("an empty CV is not printed", async () => {
  const account = await createAccount();
  await expect(downloadCv(account)).rejects.toThrow("nothing in it yet");
  await saveCv(account, { name: "Sam Sample" });
  await expect(downloadCv(account)).rejects.toThrow("nothing in it yet");
});

test("an employer's copy has no way to reach somebody of school age", async () => {
  const account = await createAccount();
  await saveCv(account, {
    phone: "07700900123",
    about: "Text +44 (0)7700 900456 or write to sam.s@example.com.",
    experience: [
      { role: "Ring 07700-900-789", place: null, dates: "09/2023 - 07/2025", details: null },
    ],
    skills: ["(01632) 960123"],
  });
  const copyFor = async (ageBand: "school" | "young") => {
    const file = await openFile(await storeCvForEmployer(account, ageBand, "attachCv"));
    return (await pdfPages(await buffer(file.stream))).join();
  };

  const hidden = await copyFor("school");
  expect(hidden).not.toMatch(/@|7700|960123/);
  expect(hidden).toContain("Text [hidden] or write to [hidden].");
  expect(hidden).toContain("09/2023 - 07/2025");
  expect(await copyFor("young")).toContain(`${account.email} · 07700 900123`);
});
