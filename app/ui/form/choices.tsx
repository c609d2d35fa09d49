import type { ReactNode } from "react";
import { Field, fieldClass, type FieldProps, HintAndError, LabelText, useControl } from "./field";

export interface Option {
  value: string;
  label: string;
  hint?: string;
}

interface ChoiceProps extends FieldProps {
  /** A plain string is its own label. */
  options: readonly (Option | string)[];
}

function toOption(option: Option | string): Option {
  return typeof option === "string" ? { value: option, label: option } : option;
}

/** Options from a table of labels, in its order. */
export function optionsFrom(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** What a select holds. `blank` is the words for choosing none of them. */
export function Options(props: Pick<ChoiceProps, "options"> & { blank?: string }): ReactNode {
  const blank = props.blank ? [{ value: "", label: props.blank }] : [];
  return [...blank, ...props.options.map(toOption)].map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function SelectField(props: ChoiceProps & { placeholder?: string }): ReactNode {
  const { options, optional, placeholder } = props;
  const control = useControl(props);
  return (
    <Field {...props} control={control}>
      <select
        className="input"
        {...control.attributes}
        defaultValue={control.value}
        required={!optional}
      >
        <Options options={options} blank={placeholder} />
      </select>
    </Field>
  );
}

function Choices(props: ChoiceProps & { type: "radio" | "checkbox" }): ReactNode {
  const { name, hint, options, type } = props;
  const control = useControl(props);
  // A radio whose value is empty stands for no answer.
  const chosen = control.values.length === 0 && type === "radio" ? [""] : control.values;
  const { id, "aria-describedby": describedBy } = control.attributes;
  return (
    <fieldset className={fieldClass(control)} aria-describedby={describedBy}>
      <legend className="field-label">
        <LabelText {...props} />
      </legend>
      <HintAndError control={control} hint={hint} />
      <div className="choices">
        {options.map(toOption).map((option, index) => (
          <label className="choice" key={option.value}>
            <input
              type={type}
              // The error summary links to the first.
              id={index === 0 ? id : undefined}
              name={name}
              value={option.value}
              defaultChecked={chosen.includes(option.value)}
            />
            <span>
              {option.label}
              {option.hint && <span className="field-hint">{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Radios(props: ChoiceProps): ReactNode {
  return <Choices {...props} type="radio" />;
}

export function Checkboxes(props: ChoiceProps): ReactNode {
  return <Choices {...props} type="checkbox" />;
}

export function Checkbox(props: Omit<FieldProps, "optional">): ReactNode {
  const control = useControl(props);
  return (
    <div className={fieldClass(control)}>
      <label className="choice">
        <input type="checkbox" {...control.attributes} defaultChecked={Boolean(control.value)} />
        <span>{props.label}</span>
      </label>
      <HintAndError control={control} hint={props.hint} />
    </div>
  );
}
