import type { ReactNode } from "react";
import { rollImporter } from "~/features/roll/read-roll.server";
import { mostPupils } from "~/features/roll/roll-preview";
import { UploadSheet } from "~/features/spreadsheets/upload-sheet";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireStaff } from "~/http/guards.server";
import { uploadHandler } from "~/http/imports.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Import your roll" });

export const loader = guardOnly(requireStaff);

export const action = formAction(
  requireStaff,
  uploadHandler(rollImporter, "/school/pupils/import"),
);

export default function ImportRoll(): ReactNode {
  return (
    <>
      <PageHeader
        title="Import your roll"
        intro="Upload the whole school or one year group. You see what will change before anything is saved."
        back={{ to: "/school/pupils", label: "Pupils" }}
      />
      <UploadSheet mostRows={mostPupils}>
        <p>
          A row of headings, then a row for each pupil, as your school's system saves it. These are
          read, under their usual headings:
        </p>
        <ul>
          <li>Names, in one column or two. A preferred name is used if there is one.</li>
          <li>Year and tutor group. A group such as 10AB gives the year too.</li>
          <li>An ID, such as the admission number. Use the same kind each time.</li>
          <li>“Pupil email” and “Parent email”, if you have them.</li>
        </ul>
        <p>We never keep the file, or any other column, such as date of birth or special needs.</p>
      </UploadSheet>
    </>
  );
}
