import type { ReactNode } from "react";
import { formatDateTime, formatMinutes, formatTime, minute } from "~/lib/dates";
import { plural } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { Callout } from "~/ui/content/callout";
import type { Commute } from "./commute";
import type { Journey, Leg } from "./plan-journey";
import type { Shift } from "./shift";

const minutesOf = ({ leaves, arrives }: Serialized<Pick<Leg, "leaves" | "arrives">>): string =>
  formatMinutes(Math.ceil((+new Date(arrives) - +new Date(leaves)) / minute));

const vehicles = { bus: "Bus", rail: "Train", ferry: "Ferry" };

/** `title` is followed by when it leaves and arrives. */
export function JourneySteps({
  title,
  journey,
}: {
  title: string;
  journey: Serialized<Journey>;
}): ReactNode {
  const changes = journey.legs.filter(({ mode }) => mode !== "walk").length - 1;
  const summary = [
    minutesOf(journey),
    changes < 0 ? "on foot" : changes > 0 ? plural(changes, "change") : "no changes",
  ];
  return (
    <div className="stack-small">
      <h3>{`${title}: leave at ${formatTime(journey.leaves)}`}</h3>
      <ol className="journey">
        {journey.legs.map((leg, index) => (
          <li key={index} data-mode={leg.mode}>
            <span>{formatTime(leg.leaves)}</span>
            {leg.mode === "walk" ? (
              <p>{`Walk ${minutesOf(leg)} to ${leg.to}`}</p>
            ) : (
              <p>
                <strong>{`${vehicles[leg.mode]} ${leg.route}`}</strong>
                {` from ${leg.from}. Get off at ${leg.to} at ${formatTime(leg.arrives)}`}
              </p>
            )}
          </li>
        ))}
        <li>
          <span>{formatTime(journey.arrives)}</span>
          <p>{`Arrive (${summary.join(", ")})`}</p>
        </li>
      </ol>
    </div>
  );
}

function lastBus({ legs, leaves }: Serialized<Journey>): string {
  const ride = legs.find(({ mode }) => mode !== "walk");
  const setOff =
    formatTime(leaves) === formatTime(ride?.leaves) ? "" : `, so leave by ${formatTime(leaves)}`;
  return `The last bus back is the ${ride?.route} from ${ride?.from} at ${formatTime(ride?.leaves)}${setOff}.`;
}

export function CommuteSteps({
  shift,
  commute,
}: Serialized<{ shift: Shift; commute: Commute }>): ReactNode {
  const { there, tooLate, back, nextMorning, lastBack } = commute;
  const waiting = (from: Date | string, to: Date | string, when: string): ReactNode =>
    +new Date(to) - +new Date(from) > 45 * minute && (
      <p>{`You would wait ${minutesOf({ leaves: from, arrives: to })} ${when}.`}</p>
    );
  return (
    <>
      {there ? (
        <JourneySteps title="There" journey={there} />
      ) : (
        <Callout tone="warning" title={`No bus gets you there by ${formatTime(shift.starts)}`}>
          <p>
            {tooLate
              ? `The earliest that you could arrive is ${formatTime(tooLate.arrives)}. You could ask about a later start.`
              : "We found no way there that day, with up to two changes and a mile's walk at each end."}
          </p>
        </Callout>
      )}
      {there && waiting(there.arrives, shift.starts, "before work")}
      {tooLate && <JourneySteps title="The earliest" journey={tooLate} />}
      {back ? (
        <JourneySteps title="Home" journey={back} />
      ) : (
        <Callout tone="warning" title={`No bus gets you home after ${formatTime(shift.ends)}`}>
          {nextMorning && <p>{`The next is on ${formatDateTime(nextMorning.leaves)}.`}</p>}
        </Callout>
      )}
      {back && waiting(shift.ends, back.leaves, "after work")}
      {lastBack && <p>{lastBus(lastBack)}</p>}
    </>
  );
}
