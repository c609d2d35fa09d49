import { unstatedType } from "~/features/jobs/job";
import { formatDate } from "~/lib/dates";
import type { IncomingAdvert } from "./source";

/** For a preview: its values as they would be saved. */
export function describeAdvert(
  { advert, employer }: IncomingAdvert,
  page: { name: string } | undefined,
): string {
  const { location, postcode, jobType, salary, deadline, applyUrl } = advert;
  const company =
    page?.name ?? (employer ? `${employer.name} (a new page)` : "An unnamed employer");
  const level = advert.level && `level ${advert.level}`;
  const closes = deadline ? `closes ${formatDate(deadline)}` : "no closing date";
  return [
    company,
    location,
    postcode,
    jobType !== unstatedType && jobType,
    level,
    salary,
    advert.hoursFrom && `${advert.hoursFrom} to ${advert.hoursTo}`,
    closes,
    applyUrl,
  ]
    .filter(Boolean)
    .join(" · ");
}
