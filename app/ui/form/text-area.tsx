import { type ReactNode, type Ref, useState } from "react";
import { countCharacters } from "~/lib/text/text";
import { Field, type FieldProps, useControl } from "./field";

interface TextAreaProps extends FieldProps {
  rows?: number;
  /** Shows a counter. There is no `maxlength`, which would cut pasted text without a word. */
  limit?: number;
  /** Goes between the label and the box. */
  toolbar?: ReactNode;
  onText?: (text: string) => void;
  textAreaRef?: Ref<HTMLTextAreaElement>;
}

export function TextArea(props: TextAreaProps): ReactNode {
  const { rows = 6, limit, optional, toolbar, onText, textAreaRef } = props;
  const control = useControl(props);
  const [text, setText] = useState(control.value ?? "");

  return (
    <Field {...props} control={control}>
      {toolbar}
      <textarea
        className="input"
        {...control.attributes}
        ref={textAreaRef}
        rows={rows}
        defaultValue={control.value}
        required={!optional}
        onChange={({ currentTarget }) => {
          setText(currentTarget.value);
          onText?.(currentTarget.value);
        }}
      />
      {limit && <Counter count={countCharacters(text.trim())} limit={limit} />}
    </Field>
  );
}

function Counter({ count, limit }: { count: number; limit: number }): ReactNode {
  return (
    <p className="field-counter" data-over={count > limit ? "" : undefined}>
      {`${count}/${limit} characters`}
      <span className="visually-hidden" aria-live="polite">
        {count > limit && "That is over the limit."}
      </span>
    </p>
  );
}
