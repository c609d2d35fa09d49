import type { Actor, AgeBand } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { safeFileName } from "~/features/files/file-name";
import { storeBytes } from "~/features/files/store-upload.server";
import { UserError } from "~/lib/errors";
import { formatPhone } from "~/lib/text/phone";
import { enforceLimit } from "~/platform/rate-limit.server";
import { site } from "~/site";
import { type Cv, isBlank } from "./cv";
import { printingProblem } from "./cv-font.server";
import { findCv } from "./own-cv.server";
import { printCv } from "./print-cv.server";
import { withoutContacts } from "./without-contacts";

interface CvFile {
  name: string;
  bytes: Buffer;
}

const downloadLimit = { name: "cv-downloads", points: 20, seconds: 60 };
const sendingLimit = { ...downloadLimit, name: "cv-copies" };

async function findPrintable(actor: Actor, field?: string): Promise<Cv> {
  const cv = await findCv(actor);
  if (!cv || isBlank(cv)) {
    throw new UserError("Your CV has nothing in it yet. Fill in a step of the CV builder first.", {
      field,
    });
  }
  // The form has checked all but a name that came from the account.
  const problem = cv.name ? printingProblem(cv.name) : "Your CV needs a name.";
  if (problem) {
    throw new UserError(`${problem} You can change the name in your CV's “About me” step.`, {
      field,
    });
  }
  return cv;
}

async function fileOf(cv: Cv, contacts: string[]): Promise<CvFile> {
  return { name: safeFileName(`${cv.name} CV`, "pdf", "CV"), bytes: await printCv(cv, contacts) };
}

function withContacts(cv: Cv, { email }: Actor): Promise<CvFile> {
  return fileOf(cv, cv.phone ? [email, formatPhone(cv.phone)] : [email]);
}

/** Somebody's own copy, to use anywhere. */
export async function downloadCv(actor: Actor): Promise<CvFile> {
  const cv = await findPrintable(actor);
  await enforceLimit(
    downloadLimit,
    actor.id,
    "That is a lot of downloads. Wait a minute, then try again.",
  );
  await recordActivity(actor.id, "account.cv_downloaded", actor.id);
  return withContacts(cv, actor);
}

/**
 * Stores the CV as it stands for an employer to read, and gives the file's id. A company can reach
 * somebody of school age only through the site, so their copy shows no other way.
 */
export async function storeCvForEmployer(
  actor: Actor,
  ageBand: AgeBand,
  field: string,
): Promise<string> {
  const cv = await findPrintable(actor, field);
  await enforceLimit(
    sendingLimit,
    actor.id,
    "That is a lot of tries. Wait a minute, then try again.",
  );
  const forPupil = ageBand === "school";
  const file = await (forPupil
    ? fileOf(withoutContacts(cv), [`Please reply through ${site.name}`])
    : withContacts(cv, actor));
  return (await storeBytes({ ...file, forPupil }, "cv", actor.id)).id;
}
