import { expect, test } from "vitest";
import { letter, openApplyForm } from "#tests/support/applying";
import { createAccount } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { filesOnDisk } from "#tests/support/stored-files";
import { db } from "~/platform/db.server";

const fields = { coverLetter: letter, privacy: "on" };

test.for([
  { origin: "https://elsewhere.example.org" },
  { origin: "null" },
  { origin: undefined, "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("a form from another site is refused: %j", async (headers) => {
  const { sam, form } = await openApplyForm();
  for (const path of [form.path, `${form.path}?_data=routes/job.$id.apply`, "/logout"]) {
    expect((await sam.post(path, fields, { headers })).status).toBe(403);
  }
  expect(await db().application.count()).toBe(0);
  expect(await db().session.count()).toBe(1);
});

test("a body that is not a whole form gets a clear answer, and leaves no file behind", async () => {
  const { sam, form } = await openApplyForm();
  const send = (type, body) =>
    sam.request(form.path, { method: "POST", body, headers: { "content-type": type } });
  const cutOff =
    '--x\r\nContent-Disposition: form-data; name="cv"; filename="cv.pdf"\r\n\r\n%PDF-1.4';

  expect((await send("application/json", "{}")).status).toBe(415);
  expect((await send("multipart/form-data; boundary=x", cutOff)).status).toBe(400);
  const badHeader = cutOff.replace("cv.pdf", "\0") + " ".repeat(5_000_000);
  expect((await send("multipart/form-data; boundary=x", badHeader)).status).toBe(400);
  expect((await sam.post(form.path, { coverLetter: "a".repeat(3_000_000) })).status).toBe(413);
  expect(filesOnDisk()).toEqual([]);
});

test("field names that no form has are ignored", async () => {
  const odd = {
    "__proto__.isAdmin": "1",
    "answers[999999999]": "x",
    "a.b.c": "x",
    __intent__: "{",
  };
  const answer = await visitor().post("/login", { ...odd, email: "sam@example.com" });
  expect(answer.path).toBe("/auth/manual");
  expect({}.isAdmin).toBeUndefined();
});

test("an account can send 120 forms a minute, and keeps its text after that", async () => {
  const sam = await signedIn(await createAccount());
  const profile = { firstName: "Sam", lastName: "Sample", ageBand: "adult" };
  for (let n = 0; n < 120; n++) {
    expect((await sam.post("/account?index", profile, { followRedirects: false })).status).toBe(
      303,
    );
  }

  const answer = await sam.post("/account?index", { ...profile, displayName: "Sammy" });
  expect(answer.status).toBe(429);
  expect(answer.value("displayName")).toBe("Sammy");
});

test("only a hydrated page allows an inline script, and only its own", async () => {
  const { sam, form } = await openApplyForm();
  const policyOf = (page) => page.headers.get("content-security-policy");
  const publicPolicy = policyOf(await visitor().get("/careers"));
  expect(publicPolicy).toContain("default-src 'none'");
  expect(publicPolicy).toContain("frame-ancestors 'none'");
  expect(publicPolicy).not.toMatch(/nonce|unsafe/);

  expect(policyOf(form)).toContain(`'nonce-${form.$("script[nonce]").attr("nonce")}'`);
  expect(policyOf(await sam.get(form.path))).not.toBe(policyOf(form));
});
