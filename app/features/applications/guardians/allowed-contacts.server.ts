import { z } from "zod";
import { findContactsOfKind, type Allowed } from "~/lib/text/hide-contacts";
import { db, type Prisma } from "~/platform/db.server";
import { aged } from "../access.server";

const workplace = z.object({ supervisor: z.string(), meetingPlace: z.string().default("") });

/** Selects them from an application or a placement. */
export const publicDetails = {
  company: {
    select: { name: true, email: true, phone: true, website: true, address: true, postcode: true },
  },
  job: { select: { title: true, location: true, postcode: true } },
} satisfies Prisma.ApplicationSelect;

/** What may pass between a pupil and a company: its public details, the workplace's address and the supervisor's phone. */
export function allowedContacts(
  { company, job }: Prisma.ApplicationGetPayload<{ select: typeof publicDetails }>,
  workplaces: z.output<typeof workplace>[],
): Allowed {
  const details = workplaces.flatMap(({ supervisor, meetingPlace }) => [
    ...findContactsOfKind(supervisor, ["phone"]),
    ...findContactsOfKind(meetingPlace, ["street", "postcode"]),
  ]);
  const published = [...Object.values(company), ...Object.values(job ?? {})];
  return { details: [...published.filter((detail) => detail !== null), ...details] };
}

/** Null if the applicant is older than school age, when nothing is hidden. */
export async function findAllowed(applicationId: string): Promise<Allowed | null> {
  const application = await db().application.findFirst({
    where: { id: applicationId, ...aged("school") },
    select: { ...publicDetails, companyId: true, placement: { select: { terms: true } } },
  });
  if (!application) return null;
  const { placement, companyId } = application;
  const stated = placement?.terms ?? (await db().declaration.findUnique({ where: { companyId } }));
  return allowedContacts(application, stated ? [workplace.parse(stated)] : []);
}
