import type { ReactNode } from "react";
import type { MailFrequency } from "~/generated/prisma/enums";
import { Callout } from "~/ui/content/callout";
import { ActionButton } from "~/ui/form/submit";
import { Link } from "~/ui/links/link";
import { frequencyLabels } from "./alert";
import type { OwnAlert } from "./own-alerts.server";

export function AlertList({ title, alerts }: { title: string; alerts: OwnAlert[] }): ReactNode {
  if (alerts.length === 0) return null;
  return (
    <section className="stack-small">
      <h2>{title}</h2>
      <ul className="stack-small">
        {alerts.map((alert) => (
          <AlertItem key={alert.id} {...alert} />
        ))}
      </ul>
    </section>
  );
}

function AlertItem({ id, kind, name, path, frequency, problem }: OwnAlert): ReactNode {
  const other = frequency === "daily" ? "weekly" : "daily";
  const which = <span className="visually-hidden">{`: ${name}`}</span>;
  return (
    <li className="card card-row">
      <div className="stack-small">
        <h3>
          <Link to={path}>{name}</Link>
        </h3>
        <p className="quiet">
          {problem ?? `${frequencyLabels[frequency]}, if there is something new`}
        </p>
      </div>
      <div className="cluster">
        <ActionButton
          id={`frequency:${id}`}
          values={{ id, frequency: other }}
          variant="secondary"
          small
        >
          {`Make it ${other}`}
          {which}
        </ActionButton>
        <ActionButton id={`remove:${id}`} values={{ id }} variant="quiet" small>
          {kind === "company" ? "Unfollow" : "Stop"}
          {which}
        </ActionButton>
      </div>
    </li>
  );
}

/** Says so when somebody's notification preference changes what they will get. */
export function PreferenceNote({ preference }: { preference: MailFrequency }): ReactNode {
  if (preference === "instant") return null;
  const off = preference === "off";
  return (
    <Callout
      tone={off ? "warning" : "info"}
      title={off ? "Your emails are off, so we will not send alerts" : undefined}
    >
      <p>
        {!off && "Alerts come as part of your daily digest. "}
        <Link to="/notifications">Change your notification preferences</Link>
      </p>
    </Callout>
  );
}
