import type { ReactNode } from "react";
import { itemsNeededForListing } from "~/features/companies/profile/completeness";
import { plural } from "~/lib/text/text";
import { Callout } from "~/ui/content/callout";
import { Checkbox, SelectField } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { Link } from "~/ui/links/link";
import { useSectors } from "~/ui/pictures/sector";
import {
  mostSectorsOffered,
  type ImportChoices,
  type ImportSummary,
  type RowPreview,
} from "./import-preview";

interface ImportChoicesProps {
  summary: ImportSummary;
  choices: ImportChoices;
  readAs: string;
  /** The rows, whose buttons send this form too. */
  children: ReactNode;
}

export function ImportChoicesForm(props: ImportChoicesProps): ReactNode {
  const { summary, choices, readAs, children } = props;
  const { counts, unknownSectors } = summary;
  const chosen = new Map(Object.entries(choices.sectors));
  const defaults = {
    listAll: choices.listAll,
    sectors: unknownSectors.map(({ key }) => chosen.get(key) ?? ""),
  };
  return (
    <Form id="choices" className="stack" defaults={defaults}>
      <input type="hidden" name="readAs" value={readAs} />
      {counts.new + counts.filled + counts.leftOut > 0 && <Choices {...summary} />}
      {counts.new + counts.filled === 0 &&
        counts.duplicate + counts.dissolved + counts.wrong > 0 && (
          <Callout title="There is nothing new to import">
            <p>See why below, or choose another file.</p>
          </Callout>
        )}
      {children}
    </Form>
  );
}

function Choices({ counts, incomplete, unknownSectors }: ImportSummary): ReactNode {
  const sectors = useSectors();
  const leftOut = counts.duplicate + counts.dissolved + counts.wrong + counts.leftOut;
  return (
    <div className="form card">
      {unknownSectors.length > 0 && (
        <>
          <h2>Sectors that the site does not have</h2>
          <p>
            Choose what each becomes, for every row that has it. If none fits,{" "}
            <Link to="/admin/site#sectors">add a sector</Link> and come back.
            {unknownSectors.length === mostSectorsOffered &&
              ` Only the ${mostSectorsOffered} commonest are here, and any others are left blank.`}
          </p>
          <div className="grid">
            {unknownSectors.map(({ key, typed, rows }, index) => (
              <SelectField
                key={key}
                name={`sectors[${index}]`}
                label={`“${typed}”, in ${plural(rows, "row")}`}
                options={sectors}
                placeholder="Leave blank"
                optional
              />
            ))}
          </div>
        </>
      )}
      <h2>Ready to import</h2>
      {incomplete > 0 && (
        <Checkbox
          name="listAll"
          label={`List the ${plural(incomplete, "company")} that would stay unlisted`}
          hint={`With fewer than ${itemsNeededForListing} details, a company has a page but is not on the map or in the lists.`}
        />
      )}
      <p>
        Each new company gets a public page, which it can claim. Nobody is emailed.
        {leftOut > 0 &&
          ` ${plural(leftOut, "row")} will be left out. You can correct the file and import it again later.`}
      </p>
      <div className="form-actions">
        <Submit intent="import" busy="Importing...">
          Import {plural(counts.new + counts.filled, "company")}
        </Submit>
        {unknownSectors.length + incomplete > 0 && (
          <Submit intent="preview" variant="secondary">
            Update the preview
          </Submit>
        )}
      </div>
    </div>
  );
}

/** A button and not a tick box, so that a choice is not lost by turning the page. */
export function RowButton({ number, outcome }: RowPreview): ReactNode {
  if (["duplicate", "dissolved", "wrong"].includes(outcome)) return null;
  const [name, label] = outcome === "leftOut" ? ["putBack", "Put back"] : ["leaveOut", "Leave out"];
  return (
    <span id={`row-${number}`}>
      <Submit name={name} intent={String(number)} variant="secondary" small>
        {label}
        <span className="visually-hidden"> row {number}</span>
      </Submit>
    </span>
  );
}
