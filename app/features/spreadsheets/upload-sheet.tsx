import type { ReactNode } from "react";
import { acceptedTypes, maxFileBytes } from "~/features/files/file";
import type { Href } from "~/lib/href";
import { formatBytes, plural } from "~/lib/text/text";
import { FileField } from "~/ui/form/files/file-field";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";

/** The first step of an import. Its children say what the file needs. */
export function UploadSheet({
  mostRows,
  template,
  children,
}: {
  mostRows: number;
  template?: Href;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <Form id="upload" className="form card" files>
        <FileField
          name="file"
          label="Spreadsheet"
          hint={`CSV or Excel (.xlsx), up to ${plural(mostRows, "row")} and ${formatBytes(maxFileBytes("spreadsheet"))}.`}
          accept={acceptedTypes("spreadsheet")}
        />
        <div className="form-actions">
          <Submit busy="Reading...">Preview</Submit>
        </div>
      </Form>
      <section className="card stack">
        <div className="prose">
          <h2>What the file needs</h2>
          {children}
        </div>
        {template && (
          <ButtonLink to={template} variant="secondary">
            <Icon name="download" />
            Download the template
          </ButtonLink>
        )}
      </section>
    </>
  );
}
