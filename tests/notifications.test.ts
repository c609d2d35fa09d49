import { describe, expect, test } from "vitest";
import { expectToSee, openBrowser } from "#tests/support/browser";
import { createAccount, createEmployer } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { sendMail } from "~/features/notifications/send-mail.server";
import { unsubscribePath } from "~/features/notifications/unsubscribe.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";
import { absoluteUrl } from "~/platform/settings.server";

const saved = ({ id }) => db().account.findUniqueOrThrow({ where: { id } });

describe("notification preferences", () => {
  test.each([false, true])(
    "an adult chooses a digest and withdraws marketing consent (JavaScript: %s)",
    async (javaScriptEnabled) => {
      const sam = await createAccount({ marketingConsentAt: new Date() });
      const page = await openBrowser({ as: sam, javaScriptEnabled });
      await page.goto("/notifications");
      await page.getByLabel("Daily digest").check();
      await page.getByLabel("Send me marketing updates").uncheck();
      await page.getByRole("button", { name: "Save preferences" }).click();

      await expectToSee(page, "Preferences saved");
      expect(await page.getByLabel("Daily digest").isChecked()).toBe(true);
      expect(await saved(sam)).toMatchObject({ mailFrequency: "daily", marketingConsentAt: null });
    },
  );

  test("an employer turns emails off, and the change is logged", async () => {
    const erin = await createEmployer();
    const form = await (await signedIn(erin)).get("/notifications");
    expect(form.text).toContain("new applications");
    await form.submit({ mailFrequency: "off" });

    expect((await saved(erin)).mailFrequency).toBe("off");
    expect(await db().activity.findMany()).toMatchObject([{ actorId: erin.id }]);
  });

  test("consent that is left ticked keeps its date", async () => {
    const marketingConsentAt = new Date("2026-01-01");
    const sam = await createAccount({ marketingConsentAt });
    await (await (await signedIn(sam)).get("/notifications")).submit({ mailFrequency: "off" });
    expect(await saved(sam)).toMatchObject({ mailFrequency: "off", marketingConsentAt });
  });

  test("somebody under 18 is not offered marketing, and cannot agree to it", async () => {
    const sam = await createAccount({ ageBand: "young" });
    const person = await signedIn(sam);
    expect((await person.get("/notifications")).text).not.toContain("marketing updates");
    await person.post("/notifications", { mailFrequency: "daily", marketing: "on" });
    expect(await saved(sam)).toMatchObject({ mailFrequency: "daily", marketingConsentAt: null });
  });

  test("a choice that does not exist gets a clear error", async () => {
    const person = await signedIn(await createAccount());
    const page = await person.post("/notifications", { mailFrequency: "hourly" });
    expect(page.status).toBe(400);
    expect(page.text).toContain("Choose how often we should email you.");
  });

  test("a visitor is asked to sign in", async () => {
    const page = await visitor().get("/notifications", { followRedirects: false });
    expect(page.headers.get("location")).toBe("/login?returnTo=%2Fnotifications");
  });
});

describe("unsubscribing", () => {
  test("opening the link changes nothing, and pressing the button does", async () => {
    const sam = await createAccount();
    const page = await visitor().get(unsubscribePath(sam.id));
    expect((await saved(sam)).mailFrequency).toBe("instant");

    const done = await page.submit({}, { form: "main form" });
    expect(done.text).toContain("You are unsubscribed");
    expect((await saved(sam)).mailFrequency).toBe("off");
  });

  test.each([undefined, "null", "https://mail.example.com"])(
    "a mail provider does it in one post, with no redirect (Origin: %s)",
    async (origin) => {
      const sam = await createAccount({ mailFrequency: "daily" });
      const answer = await visitor().post(
        unsubscribePath(sam.id),
        { "List-Unsubscribe": "One-Click" },
        { headers: { origin }, followRedirects: false },
      );
      expect(answer.status).toBe(200);
      expect((await saved(sam)).mailFrequency).toBe("off");
    },
  );

  test("one person's link cannot be turned into another's", async () => {
    const [sam, ada] = [await createAccount(), await createAccount()];
    const page = await visitor().post(unsubscribePath(sam.id).replace(sam.id, ada.id));
    expect(page.status).toBe(404);
    expect(page.text).toContain("This link does not work");
    expect((await saved(ada)).mailFrequency).toBe("instant");
  });
});

describe("the demo mailbox", () => {
  async function send(to, subject) {
    const action = { label: "Open", path: "/about?from=mail" };
    await sendMail({ to, subject, kind: "test", paragraphs: ["<b>Hello</b>"], action });
    await finishBackgroundWork();
  }

  test("lists one address's mail, newest first, with links that work", async () => {
    await send("sam@example.com", "First");
    await send("ada@example.com", "Other");
    await send("sam@example.com", "Second");

    const { json } = await visitor().get("/dev/mail.json?to=Sam@Example.com");
    const parts = { to: "sam@example.com", text: expect.any(String), html: expect.any(String) };
    expect(json).toEqual([
      { ...parts, subject: "Second" },
      { ...parts, subject: "First" },
    ]);

    const page = await visitor().get("/dev/mail");
    expect(page.texts("article h2")).toEqual(["Second", "Other", "First"]);
    expect(page.text).toContain("<b>Hello</b>");
    expect(page.$(`a[href="${absoluteUrl("/about?from=mail")}"]`)).toHaveLength(3);
  });

  test.each(["/dev/mail", "/dev/mail.json", "/dev/mail?_data=routes/dev.mail"])(
    "%s does not exist on a real site",
    async (path) => {
      await send("sam@example.com", "Private");
      changeSettings({ MAKERS_DEMO: undefined, SMTP_URL: "smtp://127.0.0.1:1" });
      const page = await visitor().get(path);
      expect(page.status).toBe(404);
      expect(page.body).not.toContain("sam@example.com");
    },
  );
});
