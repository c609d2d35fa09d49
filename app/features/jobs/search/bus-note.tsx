import type { ReactNode } from "react";
import { placeTitle } from "~/features/places/place";
import { StartingFrom } from "~/features/travel/start-form";
import { formatDate } from "~/lib/dates";
import type { Serialized } from "~/lib/serialized";
import { Callout } from "~/ui/content/callout";
import { ActionButton } from "~/ui/form/submit";
import { allJobs, jobSearchPath, withoutFilters, type JobSearch } from "./job-search";
import type { JobResults } from "./search-jobs.server";

interface BusNoteProps {
  search: JobSearch;
  results: Serialized<JobResults>;
  from: string | null;
}

/** Says what a search by bus went by, or why it could not be made, or offers one. */
export function BusNote({
  search,
  results: { buses, byBus, place, runsOutOn },
  from,
}: BusNoteProps): ReactNode {
  if (byBus && place) {
    return (
      <div className="quiet small">
        {from === search.near ? (
          <StartingFrom
            name={placeTitle(place)}
            returnTo={jobSearchPath({ ...search, near: null, page: 1 })}
            afterForgetting={jobSearchPath(withoutFilters(search, ["near"]))}
          />
        ) : (
          // A press, and not the search itself, or Back would remember a start that had been forgotten.
          <ActionButton
            id="start"
            action="/start"
            values={{ from: search.near ?? "", returnTo: jobSearchPath(search) }}
            variant="secondary"
            small
          >
            {`Show each job's buses from ${place.name}`}
          </ActionButton>
        )}
        <p>
          {`You can get from ${placeTitle(place)} to these jobs by their start, and home after their end, on a usual working day. We assume 9 to 5 where there are no hours.`}
          {place.approximate && " Times are rough."}
          {runsOutOn &&
            ` Our timetable runs out on ${formatDate(runsOutOn)}, so some jobs may be missing.`}
          {buses === "fictional" && " This timetable is fictional."}
        </p>
      </div>
    );
  }
  if (search.by && (!search.near || place)) {
    return (
      <Callout tone="warning">
        <p>
          {buses
            ? "To search by bus, give your postcode or village under Near."
            : "We have no bus times just now, so we did not search by bus."}
        </p>
      </Callout>
    );
  }
  const near = search.near
    ? place && !place.wholeRegion && !place.outsideRegion && search.near
    : from;
  return (
    buses &&
    near && (
      <p>
        <a
          href={jobSearchPath({ ...search, near, by: "bus", miles: allJobs.miles, page: 1 })}
          rel="nofollow"
        >
          {`What can I reach by bus from ${place?.name ?? near}?`}
        </a>
      </p>
    )
  );
}
