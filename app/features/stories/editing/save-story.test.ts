import { expect, test } from "vitest";
import { createEmployer, createStory } from "#tests/support/factories";
import { samplePng } from "#tests/support/sample-files";
import { asEditor } from "~/features/companies/company";
import { storeBytes } from "~/features/files/store-upload.server";
import { NotFound } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { deleteStory } from "./delete-story.server";
import { findPublicStory } from "../find-story.server";
import { saveStory } from "./save-story.server";
import { storyForm } from "./story-form";

const now = new Date("2027-06-01T09:00:30Z");
const later = new Date("2027-06-02T09:00:00Z");
const input = (fields: object = {}) =>
  storyForm.parse({ title: "Café news", content: "Words.", ...fields });
const stored = (id: string) =>
  db().story.findUniqueOrThrow({ where: { id }, include: { gallery: true } });
const newEditor = async () => asEditor(await createEmployer());

async function upload(use: "cover" | "gallery") {
  return (await storeBytes({ name: "a.png", bytes: await samplePng(80, 80) }, use, null)).id;
}

test("stories of one title get their own slugs, which outlast a change of title", async () => {
  const editor = await newEditor();
  const saved = await Promise.all([1, 2, 3].map(() => saveStory(editor, input(), now)));
  await saveStory(editor, input({ title: "Another" }), now, saved[0]!.id);

  const slugs = (await db().story.findMany()).map(({ slug }) => slug).sort();
  expect(slugs).toEqual(["cafe-news", "cafe-news-1", "cafe-news-2"]);
});

test("links get a scheme and a label, blank rows go, and the town is the company's", async () => {
  const links = [{ url: "example.com/shop" }, { label: "Nowhere" }];
  const { id } = await saveStory(await newEditor(), input({ links, gallery: [{}] }), now);

  expect(await stored(id)).toMatchObject({
    links: [{ label: "https://example.com/shop", url: "https://example.com/shop" }],
    gallery: [],
    town: "Barnstaple",
    excerpt: null,
  });
});

test.each([
  { videoUrl: "https://example.com/film" },
  { links: [{ url: "javascript:alert(1)" }] },
  { links: [{ url: "example.com", label: "x".repeat(121) }] },
  { gallery: [{ url: "data:image/png;base64,AAAA" }] },
  { gallery: Array.from({ length: 13 }, () => ({})) },
  { publishAt: "2027-02-30T09:00" },
  { publishAt: "0027-02-03T09:00" },
])("%j is a field error", (fields) => {
  const { error } = storyForm.safeParse({ title: "A", ...fields });
  expect(error?.issues.map(({ path }) => path[0])).toEqual(Object.keys(fields));
});

test("a draft needs only a title, and a published story keeps its date until it is unpublished", async () => {
  const editor = await newEditor();
  const { id } = await saveStory(editor, input({ intent: "draft", content: undefined }), now);
  const save = (fields: object, time: Date) => saveStory(editor, input(fields), time, id);

  await expect(save({ content: undefined }, now)).rejects.toMatchObject({ field: "content" });
  expect((await save({}, now)).publishedAt).toEqual(now);
  expect((await save({}, later)).publishedAt).toEqual(now);
  expect((await save({ publishAt: "2027-06-01T10:00" }, later)).publishedAt).toEqual(now);
  expect((await save({ intent: "draft" }, later)).publishedAt).toBeNull();

  const actions = (await db().activity.findMany()).map(({ action }) => action).sort();
  expect(actions.join(" ").replaceAll("story.", "")).toBe(
    "drafted published unpublished updated updated",
  );
});

test("a story is scheduled in London time, and clearing the time publishes it now", async () => {
  const editor = await newEditor();
  const { id } = await saveStory(editor, input({ publishAt: "2027-07-01T09:00" }), now);
  const seenAt = (time: string | Date) =>
    findPublicStory("cafe-news", { video: false, pictures: false }, new Date(time));

  expect(await seenAt("2027-07-01T07:59:59Z")).toBeNull();
  expect(await seenAt("2027-07-01T08:00:00Z")).not.toBeNull();
  await saveStory(editor, input(), later, id);
  expect(await seenAt(later)).not.toBeNull();
});

test("of two saves from one version, the second is refused", async () => {
  const editor = await newEditor();
  const { id } = await saveStory(editor, input(), now);
  const results = await Promise.allSettled(
    ["A", "B"].map((title) => saveStory(editor, input({ title, version: 1 }), now, id)),
  );

  expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { status: 409, amend: { version: "2" } } },
  ]);
});

test("replaced and removed pictures are deleted, and the rest go with the story", async () => {
  const editor = await newEditor();
  const [cover, newCover] = [await upload("cover"), await upload("cover")];
  const [first, second] = [await upload("gallery"), await upload("gallery")];
  const gallery = [{ file: first }, { file: second }];
  const { id } = await saveStory(editor, input({ cover, gallery }), now);

  await saveStory(editor, input({ cover: newCover, gallery: [{ savedId: second }] }), now, id);
  const left = (await db().storedFile.findMany()).map((file) => file.id);
  expect(left.sort()).toEqual([newCover, second].sort());

  await deleteStory(editor, id, now);
  expect(await db().storedFile.count()).toBe(0);
});

test("a gallery row holds one picture, and never a file from elsewhere", async () => {
  const editor = await newEditor();
  const file = await upload("gallery");
  const save = (row: object) => saveStory(editor, input({ gallery: [row] }), now);

  await expect(save({ savedId: file })).rejects.toThrow("no longer in this story");
  await expect(save({ file, url: "example.com/a.png" })).rejects.toThrow("both a file and a link");
  await expect(save({ alt: "A lathe" })).rejects.toThrow("needs a file or a link");
});

test("another company's story cannot be changed or deleted", async () => {
  const editor = await newEditor();
  const { id } = await createStory();

  await expect(saveStory(editor, input(), now, id)).rejects.toThrow(NotFound);
  await expect(deleteStory(editor, id, now)).rejects.toThrow(NotFound);
});
