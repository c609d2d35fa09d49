import { type ComponentPropsWithoutRef, type ReactNode, useEffect, useRef } from "react";

interface FocusTargetProps extends ComponentPropsWithoutRef<"fieldset"> {
  focused: boolean;
}

/** Part of a long form, to which a person is brought back when the form is shown again. */
export function FocusTarget({ focused, ...rest }: FocusTargetProps): ReactNode {
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (focused) group.current?.focus();
  }, [focused]);
  // eslint-disable-next-line jsx-a11y/no-autofocus -- Without JavaScript, the page would start again from its top.
  return <fieldset ref={group} tabIndex={-1} autoFocus={focused} {...rest} />;
}
