import type { ComponentProps, ReactNode } from "react";
import { formIdField } from "~/lib/forms/form-reply";
import type { Href } from "~/lib/href";
import { Button } from "../links/button";
import { Form } from "./form";
import { useFormState } from "./form-context";

interface SubmitProps extends Pick<ComponentProps<typeof Button>, "variant" | "small"> {
  /** Sent as the field `intent`, or as the one given in `name`. */
  intent?: string;
  name?: string;
  /** Sends the form to another of the route's handlers, such as one that previews it. */
  handler?: string;
  /** The label while the form is on its way. */
  busy?: string;
  children: ReactNode;
}

export function Submit(props: SubmitProps): ReactNode {
  const { intent, name: intentName = "intent", handler, busy, children, ...look } = props;
  const { sending } = useFormState();
  const name = handler ? formIdField : intent && intentName;
  const value = handler ?? intent;
  const pressed = name
    ? sending?.getAll(name).at(-1) === value
    : sending?.getAll(formIdField).length === 1 && !sending.has("intent");

  return (
    <Button
      {...look}
      type="submit"
      name={name}
      value={value}
      data-busy={busy}
      // Not `disabled`, which would take the keyboard's focus away.
      aria-disabled={sending ? true : undefined}
    >
      {pressed && busy ? busy : children}
    </Button>
  );
}

interface ActionButtonProps extends SubmitProps {
  /** The id of the form that the button makes up. */
  id: string;
  action?: Href;
  values?: Record<string, string>;
}

/** A form that is only a button. */
export function ActionButton({ id, action, values = {}, ...button }: ActionButtonProps): ReactNode {
  return (
    <Form id={id} action={action} className="action-button">
      {Object.entries(values).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Submit {...button} />
    </Form>
  );
}

/** The foot of a form that has one button. */
export function SubmitRow(props: SubmitProps): ReactNode {
  return (
    <div className="form-actions">
      <Submit {...props} />
    </div>
  );
}
