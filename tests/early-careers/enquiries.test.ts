import { expect, test } from "vitest";
import {
  createAccount,
  createApplication,
  createCompany,
  createEmployer,
} from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { db } from "~/platform/db.server";

const enquiry = { kind: "visit", coverLetter: "May I look round?", privacy: true };

async function openEnquiryForm(companyFields = {}, accountFields = {}) {
  const { company } = await createEmployer({ openTo: ["placement", "visit"], ...companyFields });
  const account = await createAccount(accountFields);
  const sam = await signedIn(account);
  const path = `/company/${company.slug}/enquire`;
  return { company, account, sam, path, form: await sam.get(path) };
}

test("five enquiries at once make one, and another can follow once it has ended", async () => {
  const { company, account, sam, path, form } = await openEnquiryForm();
  await Promise.all(
    [1, 2, 3, 4, 5].map((n) => form.submit({ ...enquiry, coverLetter: `Try ${n}` })),
  );
  expect(await db().application.count()).toBe(1);
  expect((await sam.get(path)).text).toContain("You have already sent this company an enquiry.");
  await expect(
    createApplication({ jobId: null, companyId: company.id, applicantId: account.id }),
  ).rejects.toThrow("Unique constraint");

  await db().application.updateMany({ data: { status: "closed" } });
  expect((await (await sam.get(path)).submit(enquiry)).text).toContain("Enquiry sent");
  expect(await db().application.count()).toBe(2);
});

test("somebody too young is told before they write", async () => {
  const { form } = await openEnquiryForm({ enquiryAgeBand: "adult" }, { ageBand: "young" });
  expect(form.text).toContain("This one is for older applicants");
  expect(form.$("textarea")).toHaveLength(0);
});

test("a pupil can ask only about work experience, and only with a parent's address", async () => {
  const { form } = await openEnquiryForm({ enquiryAgeBand: "school" }, { ageBand: "school" });
  expect(form.$("[name=kind]")).toHaveLength(1);
  const placement = { ...enquiry, kind: "placement" };
  const tamper = { kind: "visit", guardianEmail: "mum@example.com" };
  expect((await form.submit(placement, { tamper })).status).toBe(403);
  expect((await form.submit(placement)).status).toBe(400);
  expect(await db().application.count()).toBe(0);
});

test.each([[[]], [["placement"]]] as const)(
  "the message is kept if the company changes its offer to %j meanwhile",
  async (openTo) => {
    const { form } = await openEnquiryForm();
    await db().company.updateMany({ data: { openTo: [...openTo] } });
    const answer = await form.submit(enquiry);
    expect(answer.status).toBe(409);
    expect(answer.value("coverLetter")).toBe(enquiry.coverLetter);
  },
);

test("a company that has been blocked is sent nothing", async () => {
  const { company, account, form } = await openEnquiryForm();
  await db().block.create({ data: { accountId: account.id, companyId: company.id } });
  expect((await form.submit(enquiry)).status).toBe(403);
});

test("a company with nobody to read an enquiry does not invite one", async () => {
  const { slug } = await createCompany({ openTo: ["visit"] });
  const { company } = await createEmployer({ openTo: ["visit"] });
  const pins = await visitor().get("/makers-map/pins.json?open=visit");
  expect(pins.json).toMatchObject([{ slug: company.slug }]);
  expect((await visitor().get("/makers-map/pins.json?open=nonsense")).json).toHaveLength(2);
  expect((await visitor().get(`/company/${slug}`)).text).not.toContain("Send an enquiry");
  const form = await (await signedIn(await createAccount())).get(`/company/${slug}/enquire`);
  expect(form.text).toContain("not taking enquiries");
});
