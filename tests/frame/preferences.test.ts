import { describe, expect, test } from "vitest";
import { visitor } from "#tests/support/person";

const banner = ".cookie-banner";

describe("theme", () => {
  test("a visitor starts with the system's theme, and can choose another from any page", async () => {
    const person = visitor();
    const before = await person.get("/about?from=poster");
    expect(before.$("html").attr("data-theme")).toBe("system");

    const after = await before.submit({}, { button: "Dark" });
    expect(after.path).toBe("/about?from=poster");
    expect(after.texts("[aria-pressed=true]")).toEqual(["Dark"]);
    expect((await person.get("/terms")).$("html").attr("data-theme")).toBe("dark");
  });

  test("a theme that does not exist is refused with the choices", async () => {
    const person = visitor();
    const page = await person.post("/theme", { theme: "sepia" });
    expect(page.status).toBe(400);
    expect(page.text).toContain("Choose Light, Dark or System.");
    expect(person.cookies.has("theme")).toBe(false);
  });
});

describe("cookie consent", () => {
  test.each([
    ["Accept all", {}, ["on", "on"]],
    ["Reject non-essential", { marketing: true }, [null, null]],
    ["Save my choices", { marketing: true }, [null, "on"]],
  ])("%s closes the banner, stays on the page and is remembered", async (button, ticks, kept) => {
    const person = visitor();
    const after = await (await person.get("/about")).submit(ticks, { form: banner, button });
    expect(after.path).toBe("/about");
    expect(after.$(banner)).toHaveLength(0);

    const choices = await person.get("/cookies");
    expect([choices.value("analytics"), choices.value("marketing")]).toEqual(kept);
  });

  test("consent can be taken back on the cookies page", async () => {
    const person = visitor();
    await person.post("/cookies", { intent: "accept" });
    const after = await (await person.get("/cookies")).submit({ marketing: false });
    expect([after.value("analytics"), after.value("marketing")]).toEqual(["on", null]);
  });

  test("the banner comes back for a record of an older version", async () => {
    const person = visitor();
    person.cookies.set("cookie-consent", "version=0&marketing=true");
    expect((await person.get("/about")).$(banner)).toHaveLength(1);
  });

  test("the cookies page names the cookies that a visitor was given", async () => {
    const person = visitor();
    await person.post("/theme", { theme: "dark" });
    await person.post("/cookies", { intent: "reject" }, { followRedirects: false });
    const given = [...person.cookies.keys()];
    expect(given).toHaveLength(3);
    expect((await person.get("/cookies")).texts("td code")).toEqual(expect.arrayContaining(given));
  });
});

test.each(["/theme", "/cookies"])("%s never sends anybody to another site", async (path) => {
  const fields = { theme: "dark", returnTo: "//example.org" };
  const answer = await visitor().post(path, fields, { followRedirects: false });
  expect(answer.headers.get("location")).toBe(path);
});

test("a notice is shown once, and its link dismisses it without JavaScript", async () => {
  const person = visitor();
  const shown = await person.post("/cookies", { intent: "reject" });
  expect(shown.texts(".notice[role=status]")).toEqual(["Your cookie choices are saved"]);

  const dismissed = await person.get(shown.$(".notice a").attr("href"));
  expect(dismissed.path).toBe("/cookies");
  expect(dismissed.$(".notice")).toHaveLength(0);
});
