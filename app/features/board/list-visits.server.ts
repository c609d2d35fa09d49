import { locateAll } from "~/features/places/locate.server";
import { isExact, positionFields, unlocated, type Position } from "~/features/places/position";
import { termsSchema, type Terms } from "~/features/placements/stored-terms";
import { onRoll } from "~/features/schools/roll.server";
import { dayToDate, londonDay } from "~/lib/dates";
import { pageOf, type Page } from "~/lib/paging";
import { db } from "~/platform/db.server";
import { choosePupils, describeClass, type BoardFilter } from "./board-filter";
import { choicesFor, readRoll, type FilterChoices } from "./read-board.server";
import { workplaceOf } from "./workplace";

export interface Visit {
  id: string;
  pupil: string;
  inClass: string;
  host: string;
  town: string;
  address: string;
  phone: string | null;
  terms: Terms;
  position: Position;
}

/** A whole year group prints in one go. */
const pageSize = 300;

/** Placements that are confirmed and not over, town by town. */
export async function listVisits(
  schoolId: string,
  filter: BoardFilter,
  page: number,
  now: Date,
): Promise<{ visits: Page<Visit>; choices: FilterChoices }> {
  const { pupils, groups } = await readRoll(schoolId, now);
  const chosen = new Map(choosePupils(pupils, filter).map((pupil) => [pupil.id, pupil]));
  const placements = await db().placement.findMany({
    where: {
      roll: onRoll(schoolId),
      state: { in: ["confirmed", "completed"] },
      endsOn: { gte: dayToDate(londonDay(now)) },
    },
    orderBy: [{ startsOn: "asc" }, { id: "asc" }],
    select: {
      id: true,
      rollId: true,
      terms: true,
      hostName: true,
      company: {
        select: {
          name: true,
          address: true,
          town: true,
          postcode: true,
          phone: true,
          ...positionFields,
        },
      },
    },
  });
  const due = placements.flatMap((placement) => {
    const pupil = chosen.get(placement.rollId ?? "");
    if (!pupil) return [];
    const terms = termsSchema.parse(placement.terms);
    return { ...placement, pupil, terms, workplace: workplaceOf(terms, placement.company) };
  });
  // Mapbox's points may be shown only on its own maps.
  const located = await locateAll(
    due.map(({ workplace }) => workplace),
    { mapbox: false },
  );

  const visits = due.map(({ id, pupil, terms, workplace, company, hostName }, index): Visit => {
    const hasPin =
      company && !terms.address && isExact(company) && company.locationSource !== "geocoder";
    const { latitude, longitude, locationSource } = hasPin
      ? company
      : (located[index] ?? unlocated);
    const { address, town, postcode, phone = null } = workplace;
    return {
      id,
      terms,
      phone,
      pupil: pupil.name,
      inClass: describeClass(pupil),
      host: company?.name ?? hostName ?? "",
      town: town ?? "",
      address: [address, town, postcode].filter(Boolean).join(", "),
      position: { latitude, longitude, locationSource },
    };
  });
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  visits.sort((a, b) => compare(a.town, b.town) || compare(a.host, b.host));
  return {
    visits: pageOf(visits, page, pageSize),
    choices: choicesFor(pupils, groups, filter.year),
  };
}
