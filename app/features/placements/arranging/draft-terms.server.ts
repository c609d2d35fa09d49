import type { Actor } from "~/features/accounts/account";
import { dateToDay, londonDay } from "~/lib/dates";
import { db, Prisma } from "~/platform/db.server";
import type { Placement } from "../load-placement.server";
import type { TermsInput } from "../placement-forms";
import { termsSchema } from "../stored-terms";
import { schoolWeek } from "../telling/for-each-reader";
import { isInsured } from "../terms";

export interface TermsDraft {
  values: Partial<Record<keyof TermsInput, string | string[] | null>>;
  /** Whether the form has to ask for the declaration, and why. */
  declaration: "missing" | "lapsing" | "kept";
}

const companyFields = {
  address: true,
  town: true,
  postcode: true,
  phone: true,
  declaration: { omit: { companyId: true, version: true } },
} satisfies Prisma.CompanySelect;

/** What the form starts with: its own terms, or else the school's week, the advert and what the company said last time. */
export async function draftTerms(
  host: Actor,
  placement: Placement,
  now: Date,
): Promise<TermsDraft> {
  const {
    host: { companyId },
    advert: job,
    terms,
    proposal,
    foundByFamily,
  } = placement;
  const [company, last] = await Promise.all([
    companyId ? db().company.findUnique({ where: { id: companyId }, select: companyFields }) : null,
    db().placement.findFirst({
      where: {
        OR: [{ hostEmail: host.email }, ...(companyId ? [{ companyId }] : [])],
        jobId: job?.id ?? null,
        terms: { not: Prisma.DbNull },
      },
      orderBy: { startsOn: "desc" },
      select: { terms: true },
    }),
  ]);
  const { declaration: declared, phone, ...site } = company ?? {};
  const dates = foundByFamily ? placement.dates : (schoolWeek(placement) ?? job);
  // What one pupil must bring, or will do, may be their own business.
  const usual = last && termsSchema.omit({ bring: true, work: true }).parse(last.terms);
  const values = {
    ...(foundByFamily && { ...site, phone }),
    hoursFrom: job?.hoursFrom,
    hoursTo: job?.hoursTo,
    days: job?.days,
    meetingPlace: company?.address && Object.values(site).filter(Boolean).join(", "),
    ...usual,
    ...declared,
    startsOn: dates?.startsOn ? dateToDay(dates.startsOn) : null,
    endsOn: dates?.endsOn ? dateToDay(dates.endsOn) : null,
    ...(proposal?.terms ?? terms),
    seen: String(placement.revision),
  };
  const { insuredUntil, endsOn } = values;
  if (!insuredUntil) return { values, declaration: "missing" };
  const isCovered = isInsured({ insuredUntil, endsOn: endsOn ?? londonDay(now) });
  return { values, declaration: isCovered ? "kept" : "lapsing" };
}
