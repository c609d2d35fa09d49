import type { ReactNode } from "react";
import { noFile } from "~/lib/form-reply";
import type { ImageRef } from "~/lib/image";
import { Picture } from "../picture";
import { Field, type FieldProps, useControl } from "./field";
import { useFormState } from "./form-context";

interface ImageFieldProps extends FieldProps {
  accept: string;
  /** The image that the record has now. It stays unless it is replaced or removed. */
  current?: ImageRef | null;
}

/** A picture to choose or drop, with a preview and a way to remove it. */
export function ImageField(props: ImageFieldProps): ReactNode {
  const { name, accept, current } = props;
  const control = useControl(props);
  const kept = useFormState().files[name];
  const stored = kept ?? current;

  return (
    <Field {...props} control={control}>
      {kept && <input type="hidden" name={`${name}Kept`} value={kept.id} />}
      {stored && (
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
        <input type="file" {...control.attributes} accept={accept} />
      </div>
    </Field>
  );
}
