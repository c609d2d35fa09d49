// The release tests are worth only as much as their power to fail.
import { describe, expect, test } from "vitest";
import { Page } from "#tests/support/page";
import { replay } from "./requests";
import { lostRows } from "./stored";
import { breaks, readSurface, writeSurface } from "./surface";

const answer =
  (type, body, status = 200, headers = {}) =>
  () =>
    new Page(
      null,
      "/x",
      status,
      new Headers({ "content-type": type, ...headers }),
      Buffer.from(body),
    );
const json = (value) => answer("application/json", JSON.stringify(value));
const csv = (text) => answer("text/csv", text);
const feed = (item) => answer("application/xml", `<jobs><job>${item}</job></jobs>`);
const redirect = (location) => answer("", "", 303, { location });
const api = (properties) =>
  json({ openapi: "3.1.0", paths: {}, components: { schemas: { Job: { properties } } } });

/** A page with a form, which refuses a post that lacks any of the needed fields. */
const form =
  (controls, needed = []) =>
  ({ body }) => {
    if (!body) return answer("text/html", `<main><form method="post">${controls}</form></main>`)();
    return needed.every((name) => body.has(name))
      ? redirect("/")()
      : answer("text/html", "", 400)();
  };

const title = '<input name="title">';
const pay = '<input name="pay">';
const button = (value) => `<button name="intent" value="${value}"></button>`;
const text = { type: "string" };

async function breaksBetween(before, after) {
  const observe = (respond) =>
    replay(["visitor GET /x", "visitor POST /x title=Welder"], {
      person: () => ({ request: (_, options) => respond(options) }),
      routeOf: (url) => url,
      rewind: async () => {},
    });
  return breaks(readSurface(writeSurface(await observe(before))), await observe(after)).join("\n");
}

test.for([
  ["a JSON field", json({ id: "a" }), json({ id: "b", pay: 1 })],
  [
    "an API field or value",
    api({ a: { ...text, enum: ["x"] } }),
    api({ a: { ...text, enum: ["x", "y"] }, b: text }),
  ],
  ["a feed's element", feed("<title>a</title>"), feed("<pay>1</pay><title>b</title>")],
  ["a last CSV column", csv("Name,Town"), csv("Name,Town,Pay")],
  ["an optional field and a button", form(title), form(title + pay + button("draft"))],
  ["a query to a redirect", redirect("/jobs"), redirect("/jobs?saved=1")],
])("adding %s is no break", async ([, before, after]) => {
  expect(await breaksBetween(before, after)).toBe("");
});

test.for([
  ["json.id: was text, is now gone", json({ id: "a" }), json({ key: "a" })],
  ["json.pay: was number, is now text", json({ pay: 1 }), json({ pay: "1" })],
  [
    "is now optional string or null",
    api({ a: text }),
    api({ a: { anyOf: [text, { type: "null" }] } }),
  ],
  [
    "date: was ISO date, is now text",
    feed("<date>2027-03-01</date>"),
    feed("<date>1 March</date>"),
  ],
  ["column 1: was Name, is now Town", csv("Name,Town"), csv("Town,Name")],
  ["column 2: was Town, is now Pay", csv("Name,Town"), csv("Name,Pay,Town")],
  ["form: was title, is now pay", form(title), form(pay)],
  ["form: was title, is now title (file)", form(title), form('<input name="title" type="file">')],
  ["intent: was publish, is now post", form(button("publish")), form(button("post"))],
  ["POST /x: was 303 /, is now 400", form(title), form(title + pay, ["pay"])],
  ["was 303 /jobs, is now 303 /careers", redirect("/jobs"), redirect("/careers")],
  ["was 200 text/csv, is now 404", csv("Name"), answer("text/html", "", 404)],
])("this is a break: %s", async ([message, before, after]) => {
  expect(await breaksBetween(before, after)).toContain(message);
});

test("a line that is commented out is no longer held to", () => {
  const released = readSurface("/x\n  # A wrong result.\n  # a: 1\n  b: 2 | 3\n");
  expect(breaks(released, [["/x", "b", "2"]])).toEqual(["/x, b: was 3, is now gone"]);
});

describe("a stored row", () => {
  const row = { id: "a", name: "Sam", phone: null, answers: '[{"answer": "Yes"}]' };

  test("is whole beside new rows, columns and JSON keys", () => {
    const grown = { ...row, pay: "1", answers: '[{"answer": "Yes", "hidden": false}]' };
    expect(lostRows([row], [{ ...row, id: "b" }, grown])).toEqual([]);
  });

  test.for([{ id: "b" }, { name: null }, { name: "sam" }, { phone: "1" }, { answers: "[{}]" }])(
    "is lost if it becomes %j",
    (change) => expect(lostRows([row], [{ ...row, ...change }])).toEqual([row]),
  );
});
