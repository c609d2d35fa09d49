// What the routes of every kind of list share.
import { z } from "zod";
import type { Actor } from "~/features/accounts/account";
import { columnsForm } from "~/features/spreadsheets/columns-form";
import type { Importer } from "~/features/spreadsheets/importer";
import {
  chooseColumns,
  findUpload,
  startImport,
  type Upload,
  type UploadKey,
} from "~/features/spreadsheets/uploads.server";
import { withSuffix, type Href } from "~/lib/href";
import type { FormHandler } from "./form/run-form.server";
import { done, goTo, orNotFound } from "./responses.server";

const uploadForm = z.object({ file: z.string("Choose a CSV or Excel file.") });

/** `start` is the page that takes the file. Its previews are below it. */
export function uploadHandler(
  importer: Importer<string, unknown, object>,
  start: Href,
): FormHandler<Actor, typeof uploadForm> {
  return {
    schema: uploadForm,
    files: { file: "spreadsheet" },
    forgetsFiles: importer.dropsUnreadColumns,
    async around(actor, { file }) {
      return {
        to: withSuffix(start, `/${await startImport(importer, actor.id, file, new Date())}`),
      };
    },
  };
}

export function columnsHandler(
  importer: Importer<string, unknown, object>,
  start: Href,
): FormHandler<Actor, ReturnType<typeof columnsForm>> {
  return {
    schema: columnsForm(importer.format),
    async around(actor, fields, _, { id = "" }) {
      await chooseColumns(importer, { id, actorId: actor.id }, fields);
      return done(withSuffix(start, `/${id}`), "Preview updated");
    },
  };
}

export async function requireUpload<Field extends string, Row, Choices extends object>(
  importer: Importer<Field, Row, Choices>,
  key: UploadKey,
  start: Href,
): Promise<Upload<Field, Row, Choices>> {
  const upload = orNotFound(await findUpload(importer, key), {
    title: "This preview has expired",
    backTo: start,
    backLabel: "Upload the file again",
  });
  if ("imported" in upload)
    throw goTo({ to: start, notice: { kind: "info", title: "That file is imported." } });
  return upload;
}
