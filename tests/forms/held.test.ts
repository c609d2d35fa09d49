import { expect, test } from "vitest";
import { letter, openApplyForm } from "#tests/support/applying";
import { createAccount } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { confirmLink } from "#tests/support/sign-in";
import { db } from "~/platform/db.server";

const job = { questions: ["Can you drive?", "What have you made?", "When can you start?"] };

async function signInAgain(login, person, { email }) {
  expect(login.text).toContain("You have been signed out");
  await login.submit({ email });
  return confirmLink(person, email);
}

test.for(["Submit Application", "Save for later"])(
  "a letter with blank answers is back after signing in, when %s was pressed",
  async (button) => {
    const { form, sam, account } = await openApplyForm({ job });
    await db().session.deleteMany();
    const login = await form.submit({ coverLetter: letter, "answers[1]": "A canoe" }, { button });

    const restored = await signInAgain(login, sam, account);
    expect(restored.value("coverLetter")).toBe(letter);
    expect([0, 1, 2].map((at) => restored.value(`answers[${at}]`))).toEqual(["", "A canoe", ""]);
  },
);

test("so is a list with a blank row", async () => {
  const account = await createAccount();
  const sam = await signedIn(account);
  const form = await sam.get("/account/cv/school");
  await db().session.deleteMany();
  const tamper = { "subjects[2].subject": "Art", "subjects[1].subject": "" };
  const login = await form.submit({ school: "Taw Side" }, { tamper });
  expect((await signInAgain(login, sam, account)).value("school")).toBe("Taw Side");
});

test.for([
  "answers[7]=late",
  "answers=&answers=two&answers=",
  "answers[0]=one&answers[0]=&answers[0]=three",
  "answers[0]=text&answers[0].part=more",
  "answers=text&answers[1]=more",
  "answers[1]=more&answers=text",
  "phone=%00&answers[0]=%00%ED%A0%80",
  "toJSON=1&answers[0].toJSON=2",
])("a letter is held beside the odd fields %s", async (odd) => {
  const { form, sam, account } = await openApplyForm({ job });
  const fields = new URLSearchParams({ submissionId: form.value("submissionId"), _form: "apply" });
  await db().session.deleteMany();
  const login = await sam.request(form.path, {
    method: "POST",
    headers: { "Content-Type": "application/x-www-form-urlencoded" },
    body: `${fields}&coverLetter=Canoe&${odd}`,
  });
  expect((await signInAgain(login, sam, account)).value("coverLetter")).toBe("Canoe");
});
