import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { letter } from "#tests/support/applying";
import { createAccount, createEmployer, createJob } from "#tests/support/factories";
import { fillForm } from "#tests/support/form";
import type { Page } from "#tests/support/page";
import { pdfOfSize } from "#tests/support/sample-files";
import type { Server } from "./server";

export const confirmation = "Application submitted successfully!";

export async function createVacancy() {
  const employer = await createEmployer();
  return { employer, job: await createJob({ companyId: employer.company.id }) };
}

const pdf = await pdfOfSize(200_000);

/** Somebody new, with a CV like nobody else's, who has the job's form open. */
export async function newApplicant(server: Server, job: { id: string }) {
  const account = await createAccount();
  const person = await server.signedIn(account);
  const form = await person.get(`/job/${job.id}/apply`);
  const cv = Buffer.concat([pdf, Buffer.from(`%${account.id}`)]);
  const values = { coverLetter: letter, privacy: true, cv: new File([cv], "cv.pdf") };
  return { account, person, form, cv, values, apply: () => form.submit(values) };
}

export type Applicant = Awaited<ReturnType<typeof newApplicant>>;

/** Whether the letter is on the page, in the form or under "What you typed". */
export function keepsLetter({ $ }: Page) {
  return $("textarea")
    .toArray()
    .some((box) => $(box).text() === letter);
}

/** The application as a browser would encode it. */
export async function encode({ form, values }: Applicant) {
  const encoded = new Response(fillForm(form.$, values, {}).data);
  return {
    type: encoded.headers.get("content-type"),
    bytes: Buffer.from(await encoded.arrayBuffer()),
  };
}

/** Sends half of a body once the server has taken the request, and leaves the rest to the test. */
export async function sendHalf({ person, form }: Applicant, { type, bytes }) {
  const outgoing = request(person.origin + form.path, {
    method: "POST",
    headers: {
      origin: process.env.APP_ORIGIN,
      cookie: `session=${person.cookies.get("session")}`,
      "content-type": type,
      "content-length": bytes.length,
      expect: "100-continue",
    },
  });
  // Being cut off is what some of these requests are for.
  outgoing.on("error", () => {});
  await once(outgoing, "continue");
  const half = Math.floor(bytes.length / 2);
  await new Promise((sent) => outgoing.write(bytes.subarray(0, half), sent));
  return {
    hangUp: () => outgoing.destroy(),
    async finish() {
      const [response] = await once(outgoing.end(bytes.subarray(half)), "response");
      await text(response);
      return response.statusCode;
    },
  };
}
