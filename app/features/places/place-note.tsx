import { Fragment, type ReactNode } from "react";
import type { Href } from "~/lib/href";
import { site } from "~/site";
import { Callout } from "~/ui/content/callout";
import { Link } from "~/ui/links/link";
import { placeTitle, type Place } from "./place";

interface PlaceNoteProps {
  typed: string;
  place: Place | null;
  /** The same page, for another place. */
  pathFor: (near: string) => Href;
}

/** Says which place a page measured from, and any doubt about it. */
export function PlaceNote({ typed, place, pathFor }: PlaceNoteProps): ReactNode {
  if (!place) {
    return (
      <Callout tone="warning" title={`We could not find “${typed}”`}>
        <p>We searched at any distance. Check the postcode, or try the nearest town.</p>
      </Callout>
    );
  }
  if (place.wholeRegion) return <p className="quiet">{`This is all of ${site.region}.`}</p>;
  if (place.outsideRegion) {
    return (
      <Callout tone="warning" title={`${place.name} is outside ${site.region}`}>
        <p>{`We measured from the one ${place.whereabouts}. If you meant somewhere here, type its postcode instead.`}</p>
      </Callout>
    );
  }
  return (
    <p className="quiet">
      {`Distances from ${placeTitle(place)} are ${place.approximate ? "approximate" : "in a straight line"}.`}
      {place.namesakes?.map((other) => (
        <Fragment key={other}>
          {" "}
          <Link to={pathFor(other)}>{`Did you mean ${other}?`}</Link>
        </Fragment>
      ))}
    </p>
  );
}
