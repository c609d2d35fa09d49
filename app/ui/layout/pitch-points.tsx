import type { ReactNode } from "react";
import { classNames } from "../class-names";
import { Icon, type IconName } from "../pictures/icon";

export interface PitchPoint {
  icon: IconName;
  title: string;
  text: string;
}

interface PitchPointsProps {
  points: PitchPoint[];
  asCards?: boolean;
}

/** The items of a list of reasons or steps, each with its icon. */
export function PitchPoints({ points, asCards }: PitchPointsProps): ReactNode {
  return points.map(({ icon, title, text }) => (
    <li key={title} className={classNames("pitch-point", asCards && "card")}>
      <span className="icon-tile">
        <Icon name={icon} />
      </span>
      <div className="stack-small">
        <h3>{title}</h3>
        <p className="quiet">{text}</p>
      </div>
    </li>
  ));
}
