import type { ComponentProps, FocusEvent, ReactNode } from "react";
import { tidyTyped } from "~/lib/text/text";
import { towns } from "~/site";
import { Field, useControl, type FieldProps } from "./field";

type InputProps = Pick<
  ComponentProps<"input">,
  "type" | "autoComplete" | "inputMode" | "placeholder"
>;

interface TextFieldProps extends FieldProps, InputProps {
  /** Offered as the person types. Anything else may still be entered. */
  suggestions?: readonly string[];
}

/** Tidies on leaving the field. The server does the real work, so anything doubtful is left. */
const tidiers: Record<string, (text: string) => string> = {
  email: (text) => tidyTyped(text).toLowerCase(),
  tel: (text) =>
    /^\+?(?:[ ()-]*\d){7,}$/.test(text) ? text.replace(/(?<=^\+.*)\(0\)|[ ()-]/g, "") : text,
};

export function TextField(props: TextFieldProps): ReactNode {
  const { name: _name, label: _label, hint: _hint, optional, suggestions, ...input } = props;
  const { type = "text" } = input;
  const control = useControl(props);
  const listId = suggestions && `${control.attributes.id}-suggestions`;

  function tidy({ currentTarget }: FocusEvent<HTMLInputElement>): void {
    const tidier = tidiers[type];
    if (tidier) currentTarget.value = tidier(currentTarget.value);
  }

  return (
    <Field {...props} control={control}>
      <input
        className="input"
        {...input}
        {...control.attributes}
        type={type}
        defaultValue={control.value}
        required={!optional}
        list={listId}
        spellCheck={type === "email" ? false : undefined}
        onBlur={tidy}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

/** A hidden value that stays as it was when the form was filled in, such as a record's version. */
export function HiddenField({ name }: { name: string }): ReactNode {
  const { value } = useControl({ name });
  return value === undefined ? null : <input type="hidden" name={name} value={value} />;
}

/** What a record's form needs in order to be merged with a colleague's save. See `withBase`. */
export function VersionFields(): ReactNode {
  return (
    <>
      <HiddenField name="version" />
      <HiddenField name="base" />
    </>
  );
}

export function EmailField(props: Omit<TextFieldProps, "name">): ReactNode {
  return <TextField name="email" type="email" autoComplete="email" {...props} />;
}

export function TownField(props: Omit<TextFieldProps, "name">): ReactNode {
  return <TextField name="town" suggestions={towns.map(({ name }) => name)} {...props} />;
}
