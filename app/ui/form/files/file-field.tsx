import { type ReactNode, useRef, useState } from "react";
import { formatBytes } from "~/lib/text/text";
import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { Button } from "~/ui/links/button";
import { Callout } from "~/ui/content/callout";
import { Icon } from "~/ui/pictures/icon";
import { Radios } from "../choices";
import { Field, type FieldProps, useControl } from "../field";
import { useFormState } from "../form-context";

interface FileFieldProps extends FieldProps {
  accept: string;
  /** An earlier upload to start with. */
  kept?: UploadedFile | null;
  /** Earlier uploads that can be picked instead of choosing a file. */
  earlier?: UploadedFile[];
  /** Something to say about a file as soon as it is chosen, before it is sent. */
  remark?: (file: File) => string | undefined;
}

function describe({ name, size }: { name: string; size: number }): string {
  const type = /\.([a-z0-9]{1,5})$/i.exec(name)?.[1]?.toUpperCase();
  return [formatBytes(size), type].filter(Boolean).join(", ");
}

function Summary({ file }: { file: { name: string; size: number } }): ReactNode {
  return (
    <p className="file-summary">
      <Icon name="file" />
      <strong>{file.name}</strong> <span className="quiet">{describe(file)}</span>
    </p>
  );
}

/** A document to choose or drop. One that the server has accepted stays attached. */
export function FileField(props: FileFieldProps): ReactNode {
  const { name, accept, earlier = [], remark } = props;
  const control = useControl(props);
  const { reply } = useFormState();
  const kept = reply ? reply.files[name] : props.kept;
  const [chosen, setChosen] = useState<File>();
  const warning = chosen && remark?.(chosen);
  const input = useRef<HTMLInputElement>(null);

  function undo(): void {
    setChosen(undefined);
    if (!input.current) return;
    input.current.value = "";
    input.current.focus();
  }

  return (
    <Field {...props} control={control}>
      {kept && <input type="hidden" name={`${name}Kept`} value={kept.id} />}
      {kept && !chosen && (
        <>
          <Summary file={kept} />
          <label className="choice">
            <input type="checkbox" name={`${name}Remove`} />
            <span>Remove this file</span>
          </label>
        </>
      )}
      <div className="file-drop">
        <input
          type="file"
          {...control.attributes}
          ref={input}
          accept={accept}
          onChange={({ currentTarget }) => setChosen(currentTarget.files?.[0])}
        />
      </div>
      <div className="stack-small" aria-live="polite">
        {chosen && <Summary file={chosen} />}
        {warning && <Callout tone="warning" title={warning} />}
      </div>
      {chosen && (
        <Button type="button" variant="quiet" small onClick={undo}>
          Do not use this one
        </Button>
      )}
      {!kept && !chosen && earlier.length > 0 && (
        <Radios
          name={`${name}Kept`}
          label="Or use one that you have sent before"
          options={[
            ...earlier.map((file) => ({ value: file.id, label: file.name, hint: describe(file) })),
            { value: "", label: "None of these" },
          ]}
        />
      )}
    </Field>
  );
}
