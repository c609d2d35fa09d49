import type { ReactNode } from "react";
import { placementDates, workingHours } from "~/features/jobs/advert";
import { clusterPins } from "~/features/map/cluster";
import { drawnBounds, project, viewAround, viewOf } from "~/features/map/projection";
import { RegionMap } from "~/features/map/region-map";
import { boundsOf, isWithin, type Point } from "~/lib/geography";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { Facts } from "~/ui/content/facts";
import { Link } from "~/ui/links/link";
import { PhoneLink } from "~/ui/links/phone-link";
import type { Visit } from "./list-visits.server";

function pointOf({ position: { latitude, longitude } }: Visit): Point | null {
  if (latitude === null || longitude === null) return null;
  return isWithin({ latitude, longitude }, drawnBounds) ? { latitude, longitude } : null;
}

export function VisitMap({ visits }: { visits: Visit[] }): ReactNode {
  const pins = visits.flatMap((visit) => {
    const point = pointOf(visit);
    return point ? { ...point, visit } : [];
  });
  if (!pins[0]) return null;
  const fitted = viewOf(boundsOf(pins), 50);
  const view = { ...fitted, scale: Math.min(fitted.scale, viewAround(pins[0]).scale) };
  const marks = clusterPins(pins, (pin) => project(pin, view), false).map((cluster) => {
    const here = visits.filter((visit) => cluster.pins.some((pin) => pin.visit === visit));
    const towns = [...new Set(here.map(({ town }) => town))].join(", ");
    return {
      x: Math.round(cluster.x),
      y: Math.round(cluster.y),
      count: here.length,
      link: {
        to: `#visit-${here[0]?.id}` as const,
        label: `${plural(here.length, "placement")}: ${towns}`,
      },
    };
  });
  const missing = visits.length - pins.length;
  return (
    <div className="stack-small visit-map">
      <RegionMap label="Map of the placements" view={view} marks={marks} />
      <p className="quiet small">
        A pin may show only the town, so go by the address.{" "}
        {missing > 0 && `${plural(missing, "placement is", "placements are")} not on the map.`}
      </p>
    </div>
  );
}

export function VisitCard({ visit }: { visit: Visit }): ReactNode {
  const { id, pupil, inClass, host, address, phone, terms } = visit;
  return (
    <section id={`visit-${id}`} className="card stack-small placement-terms visit-sheet">
      <h2>
        <Link to={href("/placements/:id", id)}>{`${pupil} at ${host}`}</Link>
      </h2>
      <Facts
        items={[
          { label: "Address", value: address || "Not stated" },
          { label: "Phone", value: phone ? <PhoneLink phone={phone} /> : "Not stated" },
          { label: "Ask for", value: terms.supervisor },
          { label: "Where to meet", value: terms.meetingPlace },
          { label: "When", value: `${placementDates(terms)}, ${workingHours(terms)}` },
          { label: "Class", value: inClass },
        ]}
      />
      <p className="quiet print-only visit-notes">Notes from the visit</p>
    </section>
  );
}
