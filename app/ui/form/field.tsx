import { useField } from "@conform-to/react";
import type { ReactNode } from "react";
import { Callout } from "../content/callout";
import { Paragraphs } from "../content/paragraphs";
import { useFormState } from "./form-context";

export interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  /** Fields are required unless they say otherwise. */
  optional?: boolean;
}

export interface Control {
  /** What was last sent, or else the form's default. */
  value: string | undefined;
  values: string[];
  error: string | undefined;
  /** What a colleague saved here while the form was open. */
  clash: string | undefined;
  attributes: {
    id: string;
    name: string;
    "aria-invalid": true | undefined;
    "aria-describedby": string | undefined;
  };
}

/** Ties a control to its form, label, hint and error. */
export function useControl({ name, hint }: Pick<FieldProps, "name" | "hint">): Control {
  const [field] = useField<string>(name);
  const error = field.errors?.[0];
  const described = [hint && `${field.id}-hint`, error && `${field.id}-error`].filter(Boolean);
  const values = field.defaultOptions ?? [];
  return {
    value: values[0],
    values,
    error,
    clash: useFormState().reply?.clashes?.[name],
    attributes: {
      id: field.id,
      name,
      "aria-invalid": error ? true : undefined,
      "aria-describedby": described.join(" ") || undefined,
    },
  };
}

export function fieldClass({ error }: Control): string {
  return error ? "field field-invalid" : "field";
}

export function LabelText({ label, optional }: Pick<FieldProps, "label" | "optional">): ReactNode {
  return (
    <>
      {label}
      {optional && <span className="field-optional"> (optional)</span>}
    </>
  );
}

export function HintAndError({ control, hint }: { control: Control; hint?: ReactNode }): ReactNode {
  const { id } = control.attributes;
  return (
    <>
      {hint && (
        <p className="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {control.error && (
        <p className="field-error" id={`${id}-error`}>
          <span className="visually-hidden">Error: </span>
          {control.error}
        </p>
      )}
      {control.clash !== undefined && (
        <Callout>
          <Paragraphs text={`Theirs: ${control.clash || "nothing"}`} />
        </Callout>
      )}
    </>
  );
}

/** The label, hint and error around one control. */
export function Field(props: FieldProps & { control: Control; children: ReactNode }): ReactNode {
  const { control, hint, children } = props;
  return (
    <div className={fieldClass(control)}>
      <label className="field-label" htmlFor={control.attributes.id}>
        <LabelText {...props} />
      </label>
      <HintAndError control={control} hint={hint} />
      {children}
    </div>
  );
}
