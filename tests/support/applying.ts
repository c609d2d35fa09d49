import { createAccount, createEmployer, createJob } from "./factories";
import { signedIn } from "./person";
import { samplePdf } from "./sample-files";

export const letter = "Dear Erin,\n\nI built a canoe with my gran, and it floats.";

export async function cvFile(name = "cv.pdf") {
  return new File([await samplePdf()], name, { type: "application/pdf" });
}

/** An employer's open job, and a signed-in applicant who is looking at its application form. */
export async function openApplyForm({ job: jobFields = {}, account: accountFields = {} } = {}) {
  const employer = await createEmployer();
  const job = await createJob({ companyId: employer.company.id, ...jobFields });
  const account = await createAccount(accountFields);
  const sam = await signedIn(account);
  return { employer, job, account, sam, form: await sam.get(`/job/${job.id}/apply`) };
}
