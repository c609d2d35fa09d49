import { hash } from "node:crypto";
import { traitsOf } from "~/features/jobs/twins.server";
import { gazetteer } from "~/features/places/gazetteer.server";
import type { Source } from "~/generated/prisma/client";
import { dateToDay } from "~/lib/dates";
import { looseKey } from "~/lib/text/text";
import { yielding } from "~/platform/yielding.server";
import type { SourceSnapshot } from "../source";
import { keyOf, type Pages } from "./pages.server";
import type { Listing } from "./recognise.server";

export const digest = (value: unknown): string =>
  hash("sha256", JSON.stringify(value), "base64url");

/** A snapshot's readable adverts, each with what it can be recognised by. */
export async function listingsIn(
  source: Pick<Source, "kind" | "name" | "companyId">,
  snapshot: SourceSnapshot,
  pages: Pages,
): Promise<Listing[]> {
  const known = await gazetteer();
  const listings: Listing[] = [];
  for await (const item of yielding(snapshot.items)) {
    if ("problems" in item) continue;
    const { advert, employer, reference } = item;
    const tiedTo = item.companyId ?? source.companyId;
    const pageId = tiedTo ?? (employer ? pages.find(employer)?.id : undefined);
    listings.push({
      item,
      hasMadeUpReference:
        source.kind === "spreadsheet" && reference.includes(` ${looseKey(advert.title)}`),
      seen: {
        ...traitsOf(known, advert, employer?.name, pageId),
        reference: digest(reference),
        employerKey: employer && keyOf(employer),
        namesEmployer: employer !== null && employer.name !== source.name,
        isTied: tiedTo !== null,
        closes: advert.deadline && dateToDay(advert.deadline),
      },
    });
  }
  return listings;
}
