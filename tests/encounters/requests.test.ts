import { expect, test } from "vitest";
import { moveClock } from "#tests/support/clock";
import { createAdmin, createCompany, createEmployer } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn } from "#tests/support/person";
import { createPupil, createStaff } from "#tests/support/schools";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { purgeRequests } from "~/features/encounters/requests/answer-request.server";
import { deleteSchool } from "~/features/placements/change-school.server";
import { mergePages } from "~/features/sources/merge-pages.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

const asking = { date: "2026-06-12", time: "09:00", year: "10", pupils: "30" };

async function scene() {
  moveClock("2026-06-10T12:00Z");
  const staff = await createStaff();
  await createPupil(staff.schoolId, { firstName: "Zoë", lastName: "O'Quill" });
  const employer = await createEmployer({ name: "Anvil", openTo: ["visit"] });
  const [tess, erin] = [await signedIn(staff), await signedIn(employer)];
  const form = await tess.get(`/school/encounters/ask/${employer.company.slug}`);
  return { staff, employer, tess, erin, form };
}

async function asked() {
  const { form, ...cast } = await scene();
  const { path } = await form.submit(asking);
  const theirs = `/dashboard/schools/${path.split("/").at(-1)}`;
  return { ...cast, school: () => cast.tess.get(path), company: () => cast.erin.get(theirs) };
}

const send = async (page, form, values = {}) => (await page).submit(values, { form: `#${form}` });

async function agreed() {
  const cast = await asked();
  await send(cast.company(), "accept");
  return cast;
}

async function calendarOf({ email }, subject) {
  const { attachments } = await waitForMail(email, subject);
  return attachments[0].content;
}

test("staff are led from a company's page to a request, and never become applicants", async () => {
  const { tess, employer } = await scene();
  const page = `/company/${employer.company.slug}`;
  const ask = `/school/encounters/ask/${employer.company.slug}`;
  expect((await tess.get(page)).text).not.toContain("Send an enquiry");
  expect((await (await tess.get(page)).follow("Ask for a talk or visit")).path).toBe(ask);
  expect((await tess.get(`${page}/enquire`)).path).toBe(ask);
  await tess.post(`${page}/enquire`, { kind: "visit", coverLetter: "A talk?", privacy: "on" });
  expect(await db().application.count()).toBe(0);
});

test("a request is refused if it names a pupil, is for a past day, or is not welcome", async () => {
  const { form } = await scene();
  const named = await form.submit({ ...asking, note: "Zoe o’quill's class is keen." });
  expect([named.status, named.value("pupils")]).toEqual([400, "30"]);
  expect(named.text).toContain("is on your roll");
  expect((await form.submit({ ...asking, date: "2026-06-09" })).text).toContain("has gone by");
  await db().company.updateMany({ data: { openTo: ["placement"] } });
  expect((await form.submit(asking)).status).toBe(409);
  expect(await db().encounterRequest.count()).toBe(0);
});

test("agreeing, moving and cancelling each change both calendars", async () => {
  const { staff, employer, school, company } = await asked();
  const stale = await company();
  await send(company(), "suggest", { date: "2026-06-15", time: "10:00" });
  expect((await send(stale, "accept")).status).toBe(409);
  await waitForMail(staff.email, "Another date: Talk with Anvil");
  await send(school(), "accept");

  await send(school(), "suggest", { date: "2026-06-16", time: "10:00" });
  expect((await send(company(), "keep")).text).toContain("Monday 15 Jun 2026 at 10:00 AM");
  await send(school(), "suggest", { date: "2026-06-17", time: "10:00" });
  await send(company(), "accept");
  await send(company(), "off", { reason: "Short of staff." });

  for (const reader of [staff, employer]) {
    const entries = [];
    for (const subject of ["Agreed", "Moved", "Cancelled"])
      entries.push(await calendarOf(reader, subject));
    const values = (name) => entries.map((text) => new RegExp(`${name}:(\\S+)`).exec(text)[1]);
    expect(values("DTSTART")).toEqual(["20260615T090000Z", "20260617T090000Z", "20260617T090000Z"]);
    expect(values("METHOD")).toEqual(["REQUEST", "REQUEST", "CANCEL"]);
    expect(values("SEQUENCE")).toEqual(["1", "2", "3"]);
    expect(new Set(values("UID")).size).toBe(1);
  }
  expect(JSON.stringify(await mailTo(employer.email))).not.toContain("Quill");
});

test("a company declines, and the lead hears if whoever asked has left", async () => {
  const { staff, company } = await asked();
  const colleague = await createStaff({ schoolId: staff.schoolId });
  await db().encounterRequest.updateMany({ data: { askedById: colleague.id } });
  await db().staffMember.delete({ where: { accountId: colleague.id } });

  expect((await send(company(), "off", { reason: "Too busy." })).text).toContain("Declined");
  expect((await waitForMail(staff.email, "Declined")).text).toContain("Too busy.");
  await finishBackgroundWork();
  expect(await mailTo(colleague.email)).toEqual([]);
});

test("only the two sides can open a request, and nobody accepts their own", async () => {
  const { tess, school, company } = await asked();
  const [ours, theirs] = [(await school()).path, (await company()).path];
  expect((await (await signedIn(await createStaff())).get(ours)).status).toBe(404);
  expect((await (await signedIn(await createEmployer())).get(theirs)).status).toBe(404);
  const own = await tess.post(ours, { _form: "accept", proposedAt: "2026-06-12T08:00:00.000Z" });
  expect(own.status).toBe(409);
});

test.for(["company", "school", "suspension"])("it is called off with the %s", async (what) => {
  const { staff, employer } = await agreed();
  const companyId = employer.company.id;
  if (what === "company") await deleteCompany({ id: employer.id, companyId }, new Date());
  else if (what === "school") await deleteSchool(staff.id, staff.schoolId, new Date());
  else {
    const admin = await signedIn(await createAdmin());
    await (await admin.get(`/admin/companies/${companyId}/suspend`)).submit({ reason: "A worry." });
  }
  for (const reader of [staff, employer])
    expect(await calendarOf(reader, "Cancelled")).toContain("METHOD:CANCEL");
});

test("it is recorded once, and the record outlives a merge, a deletion and the request", async () => {
  const { staff, tess, employer, school } = await agreed();
  expect((await school()).text).not.toContain("Confirm who came");
  moveClock("2026-06-13T12:00Z");
  const [admin, other] = [await createAdmin(), await createCompany({ name: "Anvil Ltd" })];
  await db().membership.deleteMany();
  await mergePages(admin.id, employer.company.id, other.id);
  await deleteCompany({ id: admin.id, companyId: other.id }, new Date());

  const form = await (await school()).follow("Confirm who came");
  expect((await form.submit({ minutes: "60" })).text).toContain("1 pupil came, from Year 10");
  expect((await form.submit({ minutes: "30" })).text).toContain("already been recorded");

  await purgeRequests(new Date("2027-06-11"));
  expect(await db().encounterRequest.count({ where: { schoolId: staff.schoolId } })).toBe(1);
  await purgeRequests(new Date("2027-06-13"));
  expect(await db().encounterRequest.count()).toBe(0);
  expect((await tess.get("/school/encounters")).text).toContain("Talk with Anvil Ltd");
});
