import type { ReactNode } from "react";
import type { Tone } from "./badge";
import { Icon, type IconName } from "../pictures/icon";

const icons: Record<Tone, IconName> = {
  neutral: "info",
  info: "info",
  success: "check",
  warning: "warning",
  danger: "warning",
};

interface CalloutProps {
  tone?: Tone;
  title?: string;
  children?: ReactNode;
}

export function Callout({ tone = "info", title, children }: CalloutProps): ReactNode {
  return (
    <div className={`callout tone-${tone}`}>
      <Icon name={icons[tone]} />
      <div className="stack-small">
        {title && <p className="callout-title">{title}</p>}
        {children}
      </div>
    </div>
  );
}
