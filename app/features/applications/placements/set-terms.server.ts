import { isDeepStrictEqual } from "node:util";
import type { Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { dateToDay, dayToDate, londonDay } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { db, lockByName, Prisma, transaction } from "~/platform/db.server";
import { sentToCompany } from "../access.server";
import { refuseIfPaused } from "../guardians/check-guardian.server";
import {
  loadPlacement,
  lockPlacement,
  refuseUnless,
  type Placement,
} from "./load-placement.server";
import { lapseAgreements, unconfirm } from "./move-placement.server";
import { isAccepted, isLive, statesLeadingTo } from "./placement";
import type { TermsInput } from "./placement-forms";
import { everyone, tell } from "./tell-everyone.server";
import {
  asSentences,
  declarationFields,
  isInsured,
  practicalLines,
  safetyLines,
  uncheckedNote,
  type Declaration,
  type Terms,
} from "./terms";
import { findSchoolWeek } from "./view-placement.server";

type Stored = Declaration & { version: number };

function findDeclaration(companyId: string): Promise<Stored | null> {
  return db().declaration.findUnique({
    where: { companyId },
    select: { ...declarationFields, version: true },
  });
}

function declarationIn({
  insurer,
  policyNumber,
  insuredUntil,
  risks,
  supervisor,
}: Declaration): Declaration {
  return { insurer, policyNumber, insuredUntil, risks, supervisor };
}

function versionsOf({ placement }: Placement, declaration: Stored | null): string {
  return `${placement?.revision ?? 0} ${declaration?.version ?? 0}`;
}

export interface TermsDraft {
  values: Partial<Record<keyof TermsInput, string | string[] | null>>;
  /** Whether the form has to ask for the declaration, and why. */
  declaration: "missing" | "lapsing" | "kept";
  /** How many more placements share it. */
  others: number;
}

/** What the form starts with: the terms so far, or else the school's week, the advert and the company's last placement. */
export async function draftTerms(placement: Placement, now: Date): Promise<TermsDraft> {
  const { company, jobId, terms } = placement;
  const [declared, week, job, last, site, others] = await Promise.all([
    findDeclaration(company.id),
    findSchoolWeek(placement),
    db().job.findUnique({
      where: { id: jobId ?? "" },
      select: { startsOn: true, endsOn: true, hoursFrom: true, hoursTo: true, days: true },
    }),
    db().placement.findFirst({
      where: { application: { companyId: company.id }, jobId, startsOn: { not: null } },
      orderBy: { startsOn: "desc" },
      select: { terms: true },
    }),
    db().company.findUniqueOrThrow({
      where: { id: company.id },
      select: { address: true, town: true, postcode: true },
    }),
    db().application.count({ where: othersToCome(company.id, placement.id, now) }),
  ]);
  const dates = week ?? job;
  // What one pupil must bring may be their own business.
  const { bring: _bring, ...usual } = (last?.terms ?? {}) as Partial<Terms>;
  const values = {
    hoursFrom: job?.hoursFrom,
    hoursTo: job?.hoursTo,
    days: job?.days,
    meetingPlace: site.address && Object.values(site).filter(Boolean).join(", "),
    ...usual,
    startsOn: dates?.startsOn ? dateToDay(dates.startsOn) : null,
    endsOn: dates?.endsOn ? dateToDay(dates.endsOn) : null,
    ...terms,
    ...(declared && declarationIn(declared)),
    seen: versionsOf(placement, declared),
  };
  if (!declared) return { values, others, declaration: "missing" };
  return {
    values,
    others,
    declaration: isInsured({ ...declared, endsOn: values.endsOn ?? londonDay(now) })
      ? "kept"
      : "lapsing",
  };
}

/** A renewal does not disturb a placement that the old policy still covers. */
function isOnlyRenewed(terms: Terms, declaration: Declaration): boolean {
  const { risks, supervisor, insuredUntil } = declaration;
  return (
    risks === terms.risks &&
    supervisor === terms.supervisor &&
    insuredUntil > terms.insuredUntil &&
    isInsured(terms)
  );
}

async function issueTerms(
  member: Member,
  before: Placement,
  terms: Terms,
  now: Date,
): Promise<void> {
  const { id, company } = before;
  const old = before.terms;
  if (
    old &&
    isOnlyRenewed(old, terms) &&
    isDeepStrictEqual({ ...terms, ...declarationIn(old) }, old)
  )
    return;
  if (isDeepStrictEqual(terms, old)) return;

  const event = await unconfirm(member.id, before, now);
  await lapseAgreements(id);
  const dates = { startsOn: dayToDate(terms.startsOn), endsOn: dayToDate(terms.endsOn) };
  await db().placement.updateMany({
    where: { applicationId: id },
    data: { terms, ...dates, revision: { increment: 1 }, remindedAt: null },
  });
  await db().application.updateMany({ where: { id }, data: { updatedAt: now } });
  await recordActivity(member.id, "application.terms_set", id);

  const after = await loadPlacement(id, now);
  const was = old ? asSentences([...practicalLines(old), ...safetyLines(old)]) : [];
  const changes = asSentences([...practicalLines(terms), ...safetyLines(terms)]).filter(
    (line) => !was.includes(line),
  );
  const next = isInsured(terms)
    ? "It is not confirmed until everybody has opened it and agreed to these details."
    : "The insurance does not cover the dates, so it cannot be confirmed until the company gives a policy that does.";
  const readers = everyone.filter((reader) =>
    reader === "employer"
      ? event || !isInsured(terms)
      : isAccepted(after.stage) || reader === "pupil" || reader === "copied",
  );
  await tell(after, readers, (pupil) => ({
    subject: `${old ? "Changed" : "Your turn"}: work experience at ${company.name}`,
    paragraphs: [
      `${pupil} has been offered work experience, and ${company.name} has ${old ? "changed" : "given"} the details.`,
      ...changes,
      uncheckedNote,
      next,
    ],
    event,
  }));
}

/** A company's other placements that a changed declaration reaches. One that has begun keeps what was agreed. */
function othersToCome(
  companyId: string,
  exceptId: string,
  now: Date,
): Prisma.ApplicationWhereInput {
  const placement = {
    state: { in: statesLeadingTo("cancelled") },
    startsOn: { gt: dayToDate(londonDay(now)) },
  };
  return { ...sentToCompany(companyId), id: { not: exceptId }, placement };
}

async function redeclare(
  member: Member,
  declaration: Declaration,
  exceptId: string,
  now: Date,
): Promise<void> {
  const { companyId } = member.membership;
  await db().declaration.upsert({
    where: { companyId },
    create: { companyId, ...declaration },
    update: { ...declaration, version: { increment: 1 } },
    select: { version: true },
  });
  const others = await db().application.findMany({
    where: othersToCome(companyId, exceptId, now),
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const { id } of others) {
    const other = await lockPlacement(member, id, ["employer"], now);
    if (other.terms && isLive(other.stage))
      await issueTerms(member, other, { ...other.terms, ...declaration }, now);
  }
}

/** Giving the terms is the company's agreement to them. A changed declaration reaches its other placements too. */
export function setTerms(
  member: Member,
  id: string,
  { seen, ...terms }: TermsInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    await lockByName(`declaration:${member.membership.companyId}`);
    const placement = await lockPlacement(member, id, ["employer"], now);
    refuseUnless(isLive(placement.stage), placement);
    await refuseIfPaused(id, "company");
    const declared = await findDeclaration(placement.company.id);
    const current = versionsOf(placement, declared);
    if (seen !== undefined && seen !== current) {
      throw new Refusal(
        "These details, or your declaration, have been changed since you opened this page. Check them in another tab. If you send this again, yours take their place.",
        { status: 409, amend: { seen: current } },
      );
    }
    for (const field of ["startsOn", "endsOn"] as const) {
      const hasBegun = field === "startsOn" && terms.startsOn === placement.terms?.startsOn;
      if (terms[field] < londonDay(now) && !hasBegun)
        throw new Refusal("That day has passed.", { field });
    }

    const declaration = declarationIn(terms);
    if (!declared || !isDeepStrictEqual(declaration, declarationIn(declared)))
      await redeclare(member, declaration, id, now);
    await issueTerms(member, placement, terms, now);
  });
}
