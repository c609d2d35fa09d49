import { type ReactNode, useRef, useState } from "react";
import { noFile } from "~/lib/forms/form-reply";
import { imageTypes, type ImageRef } from "~/lib/image";
import { formatBytes } from "~/lib/text/text";
import { Button } from "~/ui/links/button";
import { Picture } from "~/ui/pictures/picture";
import { Field, type FieldProps, useControl } from "../field";
import { useFormState } from "../form-context";
import { type ChosenImage, useChosenImage } from "./use-chosen-image";

interface ImageFieldProps extends FieldProps {
  /** The image that the record has now. It stays unless it is replaced or removed. */
  current?: ImageRef | null;
}

function describe({ stage, size }: ChosenImage): string {
  if (stage === "shrinking") return "Getting the picture ready...";
  if (stage === "uploading") return "Uploading...";
  return `Ready to save (${formatBytes(size)}).`;
}

function Preview({ chosen, onUndo }: { chosen: ChosenImage; onUndo: () => void }): ReactNode {
  const [unreadable, setUnreadable] = useState(false);
  return (
    <div className="file-summary">
      {unreadable ? (
        <p>Your browser cannot show this file. A JPEG or PNG works best.</p>
      ) : (
        <img src={chosen.previewUrl} alt="What you chose" onError={() => setUnreadable(true)} />
      )}
      {chosen.stage === "uploading" && (
        <progress value={chosen.percent} max={100} aria-label="Upload" />
      )}
      <Button type="button" variant="quiet" small onClick={onUndo}>
        Do not use this one
      </Button>
    </div>
  );
}

/** A picture to choose or drop, with a preview and a way to remove it. */
export function ImageField(props: ImageFieldProps): ReactNode {
  const { name, current } = props;
  const control = useControl(props);
  const kept = useFormState().reply?.files[name];
  const stored = kept ?? current;
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const chosen = useChosenImage(input, file);

  function undo(): void {
    setFile(undefined);
    if (!input.current) return;
    input.current.value = "";
    input.current.focus();
  }

  return (
    <Field {...props} control={control}>
      {kept && <input type="hidden" name={`${name}Kept`} value={kept.id} />}
      {chosen?.ticket && <input type="hidden" name={`${name}Ticket`} value={chosen.ticket} />}
      {chosen && <Preview key={chosen.previewUrl} chosen={chosen} onUndo={undo} />}
      {stored && !chosen && (
        <div className="file-summary">
          <Picture image={stored} alt="The picture in use" sizes="240px" />
          <label className="choice">
            <input
              type="checkbox"
              name={`${name}Remove`}
              defaultChecked={control.value === noFile}
            />
            <span>Remove this picture</span>
          </label>
        </div>
      )}
      <div className="file-drop">
        <input
          type="file"
          {...control.attributes}
          // With no name, a file that has been uploaded already is not sent again.
          name={chosen?.ticket ? undefined : name}
          ref={input}
          accept={imageTypes.join()}
          onChange={({ currentTarget }) => setFile(currentTarget.files?.[0])}
        />
      </div>
      <p className="field-hint" aria-live="polite">
        {chosen && describe(chosen)}
      </p>
    </Field>
  );
}
