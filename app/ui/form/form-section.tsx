import { useFormMetadata } from "@conform-to/react";
import { type ReactNode, useState } from "react";

interface FormSectionProps {
  title: string;
  children: ReactNode;
}

/** One part of a long form. */
export function FormSection({ title, children }: FormSectionProps): ReactNode {
  return (
    <section className="card form">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface FoldedSectionProps extends FormSectionProps {
  fields: string[];
  /** By default, whether any of them has a value. An error always opens it. */
  startsOpen?: boolean;
}

/** Fields that most people skip. */
export function FoldedSection(props: FoldedSectionProps): ReactNode {
  const { initialValue, allErrors } = useFormMetadata();
  const [open] = useState(() =>
    props.fields.some(
      (name) => (props.startsOpen ?? Boolean(initialValue?.[name])) || name in allErrors,
    ),
  );
  return (
    <details className="card folded-section" open={open}>
      <summary>{props.title}</summary>
      <div className="form">{props.children}</div>
    </details>
  );
}
