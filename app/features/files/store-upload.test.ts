import { randomBytes } from "node:crypto";
import { readdir, writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { createAccount } from "#tests/support/factories";
import * as samples from "#tests/support/sample-files";
import { UserError } from "~/lib/errors";
import { imageWidths } from "~/lib/image";
import { db } from "~/platform/db.server";
import { stagingFolder } from "~/platform/storage/storage.server";
import { documentTypes, maxFileBytes } from "./file";
import { safeFileName } from "./file-name";
import { findOwnUpload } from "./find-upload.server";
import { openFile } from "./open-file.server";
import { stageFile } from "./staging.server";
import { storeUpload } from "./store-upload.server";

const tenMebibytes = 10 * 1024 * 1024;

async function upload(bytes, use, name = "upload", uploaderId = null) {
  const staged = await stageFile(Readable.from([await bytes]), {
    name,
    maxBytes: maxFileBytes(use),
  });
  return storeUpload(staged, use, uploaderId);
}

const read = async (file, width) => buffer((await openFile(file.id, width)).stream);
const cutShort = async (file) => (await file).subarray(0, (await file).length / 2);

describe("a CV", () => {
  test.each([
    ["pdf", samples.samplePdf],
    ["docx", samples.sampleDocx],
    ["doc", samples.sampleDoc],
  ])("that is really a %s is kept unchanged, whatever it is called", async (extension, make) => {
    const bytes = await make();
    const cv = await upload(bytes, "cv", "My CV.txt");
    expect(cv).toMatchObject({
      name: `My CV.${extension}`,
      contentType: documentTypes[extension],
      size: bytes.length,
    });
    expect(await read(cv)).toEqual(bytes);
  });

  test.each([
    ["a PDF", () => samples.samplePdf("CV", { userPassword: "secret" })],
    ["a new PDF", () => samples.samplePdf("CV", { userPassword: "secret", pdfVersion: "1.7ext3" })],
    ["a DOC", () => samples.docWithPassword("open")],
    ["a DOCX", samples.docxWithPassword],
  ])("cannot be %s that needs a password to open", async (_, make) => {
    await expect(upload(make(), "cv")).rejects.toThrow("That file needs a password");
  });

  test.each([
    ["pdf", () => samples.samplePdf("CV", { ownerPassword: "secret" })],
    ["pdf", () => samples.samplePdf("CV", { ownerPassword: "secret", pdfVersion: "1.7ext3" })],
    ["doc", () => samples.docWithPassword("edit")],
  ])("may be a %s that only forbids editing", async (extension, make) => {
    expect((await upload(make(), "cv")).name).toBe(`upload.${extension}`);
  });

  test("may be a Word file with large pictures in it", async () => {
    const docx = samples.sampleDocx("Work", { "word/media/image1.jpeg": randomBytes(9_000_000) });
    expect((await upload(docx, "cv")).name).toBe("upload.docx");
  });

  test("may be exactly 10 MiB, and not a byte more", async () => {
    expect((await upload(samples.pdfOfSize(tenMebibytes), "cv")).size).toBe(tenMebibytes);
    await expect(upload(samples.pdfOfSize(tenMebibytes + 1), "cv")).rejects.toThrow(
      "File too large: Please select a file smaller than 10MB.",
    );
  });

  async function lyingZipBomb() {
    const zip = await samples.zipBomb();
    zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  }

  function loopingSpreadsheet() {
    const file = samples.sampleXls();
    // The directory's sector follows itself, and its last entry leads back to its first.
    file.writeUInt32LE(1, 512 + 4);
    file.writeUInt32LE(1, 1024 + 2 * 128 + 72);
    return file;
  }

  test.each([
    ["a text file", () => Buffer.from("Dear Sir or Madam")],
    ["an empty file", () => Buffer.alloc(0)],
    ["a picture", samples.samplePng],
    ["an xlsx", samples.sampleXlsx],
    ["an xls with a Word file inside it", samples.sampleXls],
    ["an xls whose links go in circles", loopingSpreadsheet],
    ["a zip of other files", () => samples.zipOf({ "cv.txt": "Hello" })],
    ["a Word file with macros", () => samples.sampleDocx("Hi", { "word/vbaProject.bin": "x" })],
    ["half a docx", () => cutShort(samples.sampleDocx())],
    ["half a doc", () => cutShort(samples.sampleDoc())],
    ["a zip bomb", samples.zipBomb],
    ["a zip bomb that claims to be small", lyingZipBomb],
  ])("cannot be %s named cv.pdf", async (_, make) => {
    await expect(upload(make(), "cv", "cv.pdf")).rejects.toEqual(
      new UserError("Invalid file type: Please upload a PDF or Word document."),
    );
    expect(await db().storedFile.count()).toBe(0);
  });

  test.each([
    ["C:\\Users\\Sam\\Zoë's CV; final.PDF", "Zoë's CV; final.pdf"],
    ["../../cv.exe", "cv exe.pdf"],
    ['a"b\r\n<c>\u202e.docx', "a b c.pdf"],
    [".pdf", "CV.pdf"],
    ["x".repeat(300), `${"x".repeat(80)}.pdf`],
  ])("called %j is saved as %j", (given, safe) => {
    expect(safeFileName(given, "pdf", "CV")).toBe(safe);
  });

  test("can be used again only by its sender, and only as a CV", async () => {
    const [sam, other] = [await createAccount(), await createAccount()];
    const cv = await upload(samples.samplePdf(), "cv", "cv.pdf", sam.id);
    expect(await findOwnUpload(sam.id, cv.id, "cv")).toEqual(cv);
    expect(await findOwnUpload(other.id, cv.id, "cv")).toBeNull();
    expect(await findOwnUpload(sam.id, cv.id, "logo")).toBeNull();
  });
});

describe("an image", () => {
  test("from a phone is turned upright and loses its metadata, at every width", async () => {
    const original = await samples.phonePhoto();
    expect(await sharp(original).metadata()).toMatchObject({ orientation: 6, width: 900 });
    expect(original.includes("Fictional Phone")).toBe(true);

    const image = await upload(original, "hero");

    expect(image).toMatchObject({ width: 600, height: 900, contentType: "image/webp" });
    for (const width of imageWidths(600)) {
      const copy = sharp(await read(image, width));
      const { exif, xmp, ...shape } = await copy.metadata();
      expect([exif, xmp]).toEqual([undefined, undefined]);
      expect(shape).toMatchObject({ format: "webp", width, height: width * 1.5 });
      const [red, , blue] = (await copy.raw().toBuffer()).subarray((width - 1) * 3);
      expect(red - blue, "the top right corner is red").toBeGreaterThan(200);
    }
  });

  test.each([
    ["cover", 3200, 1600],
    ["logo", 3200, 400],
    ["photo", 3200, 400],
    ["gallery", 50, 50],
  ])("for a %s, %i pixels wide, is kept at %i", async (use, given, kept) => {
    expect((await upload(samples.sampleJpeg(given, given / 2), use)).width).toBe(kept);
  });

  test("keeps its transparency", async () => {
    const logo = await upload(samples.samplePng(200, 200, "#00000000"), "logo");
    expect((await sharp(await read(logo)).stats()).isOpaque).toBe(false);
  });

  test("may be grey, CMYK, a sliver, or in another common format", async () => {
    const photo = sharp(await samples.sampleJpeg(300, 200));
    const kinds = [
      photo.clone().toColourspace("b-w").png(),
      photo.clone().toColourspace("cmyk").jpeg(),
      photo.clone().resize(300, 1).png(),
      photo.clone().toColourspace("cmyk").tiff({ compression: "lzw" }),
      photo.clone().toColourspace("rgb16").tiff({ compression: "deflate", tile: true }),
      ...["webp", "gif", "avif", "tiff"].map((format) => photo.clone().toFormat(format)),
    ];
    for (const kind of kinds) expect((await upload(kind.toBuffer(), "cover")).width).toBe(300);
  });

  test("may be an AVIF banner, with a clear background or in deep colour", async () => {
    const banner = sharp(await samples.samplePng(4096, 800)).avif({ effort: 0 });
    for (const kind of [banner, banner.clone().removeAlpha().avif({ bitdepth: 10 })]) {
      expect((await upload(kind.toBuffer(), "hero")).width).toBe(1600);
    }
  });

  test("is under 30 kB on a phone's card, however busy it is", async () => {
    const image = await upload(samples.busyPhoto(400, 800), "cover");
    expect((await read(image, 400)).length).toBeLessThan(30_000);
  });

  test.each([
    ["HEIC", samples.sampleHeic, "Save it as a JPEG"],
    ["SVG", samples.sampleSvg, "Export it as a PNG"],
    ["a PDF", samples.samplePdf, "upload a JPEG, PNG or WebP"],
    ["empty", () => Buffer.alloc(0), "upload a JPEG, PNG or WebP"],
    ["cut short", () => cutShort(samples.busyPhoto(300, 300)), "save a new copy"],
    ["56 megapixels", () => samples.samplePng(8000, 7000), "Make it smaller"],
    ["over 20 MiB", () => Buffer.alloc(2 * tenMebibytes + 1), "smaller than 20MB"],
  ])("that is %s is refused with advice", async (_, make, advice) => {
    const refusal = await upload(make(), "hero").catch((error) => error);
    expect(refusal).toBeInstanceOf(UserError);
    expect(refusal.message).toContain(advice);
  });
});

describe("staging", () => {
  const chunks = () => Readable.from(Array.from({ length: 5 }, () => Buffer.alloc(100)));

  test("reads an oversize upload to its end", async () => {
    const staged = await stageFile(chunks(), { name: "big", maxBytes: 250 });
    expect(staged).toMatchObject({ size: 500, tooLarge: true });
  });

  test("reads to the end when the disk fails, and then says so", async () => {
    await writeFile(stagingFolder(), "in the way");
    const stream = chunks();
    await expect(stageFile(stream, { name: "cv", maxBytes: 1000 })).rejects.toThrow("EEXIST");
    expect(stream.readableEnded).toBe(true);
  });

  test("keeps nothing of an upload that is cut off", async () => {
    async function* cutOff() {
      yield* chunks();
      throw new Error("connection lost");
    }
    await expect(stageFile(cutOff(), { name: "cv", maxBytes: 1000 })).rejects.toThrow("lost");
    expect(await readdir(stagingFolder())).toEqual([]);
  });
});
