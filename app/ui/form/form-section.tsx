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

/** Fields that most people skip. It starts open if any of them has a value or an error. */
export function FoldedSection(props: FormSectionProps & { fields: string[] }): ReactNode {
  const { initialValue, allErrors } = useFormMetadata();
  const [open] = useState(() =>
    props.fields.some((name) => Boolean(initialValue?.[name]) || name in allErrors),
  );
  return (
    <details className="card folded-section" open={open}>
      <summary>{props.title}</summary>
      <div className="form">{props.children}</div>
    </details>
  );
}
