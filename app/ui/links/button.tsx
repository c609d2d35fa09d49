import type { ComponentPropsWithoutRef, ReactNode } from "react";
import { classNames } from "../class-names";

export type ButtonVariant = "primary" | "secondary" | "quiet" | "danger";

export interface ButtonLook {
  variant?: ButtonVariant;
  small?: boolean;
  className?: string;
}

export type ButtonProps = ComponentPropsWithoutRef<"button"> & ButtonLook;

export function buttonClass({
  variant = "primary",
  small,
  className,
}: ButtonLook): string | undefined {
  return classNames("button", `button-${variant}`, small && "button-small", className);
}

/** Submits its form, unless `type` says otherwise. */
export function Button({ variant, small, className, ...rest }: ButtonProps): ReactNode {
  return <button type="submit" className={buttonClass({ variant, small, className })} {...rest} />;
}
