import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { recordActivity } from "~/features/activity/record-activity.server";
import { openFile } from "~/features/files/open-file.server";
import { formatDateTime } from "~/lib/dates";
import { log } from "~/platform/log.server";
import { settings } from "~/platform/settings.server";
import { site } from "~/site";
import { findOwnRecords } from "./own-records.server";

function readMe(now: Date): string {
  return [
    `Your data from ${site.name}, as it was on ${formatDateTime(now)}.`,
    "",
    "data.json has your profile, applications, messages and other records. A web browser or a text",
    "editor can open it. Its times are in UTC.",
    "",
    "The files folder has everything that you uploaded, each in a folder named by its id in data.json.",
    "",
    "Some things are left out because they are about other people too: a company's own notes on an",
    "application, what you wrote to or about applicants for a company, what a parent told a company for",
    "your work experience, the pupils at your school, and reports that others made.",
    `To ask about those, email ${settings().contactEmail}.`,
    "",
  ].join("\r\n");
}

/** A zip of somebody's records and files. It reads one file at a time, as the download needs it. */
export async function exportAccount(accountId: string, now: Date): Promise<Readable> {
  const records = await findOwnRecords(accountId);
  await recordActivity(accountId, "account.exported", accountId, { files: records.uploads.length });

  const zip = new yazl.ZipFile();
  const output = new PassThrough();
  // A download that stops short shows as failed, where a zip without the file would look whole.
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  pipeline(zip.outputStream, output).catch((error: unknown) =>
    log.warn({ err: error }, "an account's download did not finish"),
  );

  zip.addBuffer(Buffer.from(readMe(now)), "README.txt");
  zip.addBuffer(Buffer.from(JSON.stringify(records, null, 2)), "data.json");
  let reading: Readable | undefined;
  output.on("close", () => reading?.destroy());
  for (const { id, name } of records.uploads) {
    // PDFs, Word files and pictures are compressed already.
    zip.addReadStreamLazy(`files/${id}/${name}`, { compress: false }, (give) => {
      openFile(id).then(({ stream }) => {
        reading = stream.on("error", fail);
        if (output.destroyed) stream.destroy();
        else give(null, stream);
      }, fail);
    });
  }
  zip.end();
  return output;
}
