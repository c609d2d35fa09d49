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

/** By the id of each of these applications that is a pupil's. Nothing is hidden on the others. */
export async function listAllowed(
  where: Prisma.ApplicationWhereInput,
): Promise<Map<string, Allowed>> {
  const applications = await db().application.findMany({
    where: { AND: [where, aged("school")] },
    select: {
      id: true,
      job: publicDetails.job,
      company: { select: { ...publicDetails.company.select, declaration: true } },
      placement: { select: { terms: true } },
    },
  });
  return new Map(
    applications.map(({ id, job, placement, company: { declaration, ...company } }) => {
      const stated = placement?.terms ?? declaration;
      return [id, allowedContacts({ company, job }, stated ? [workplace.parse(stated)] : [])];
    }),
  );
}

export async function findAllowed(id: string): Promise<Allowed | null> {
  return (await listAllowed({ id })).get(id) ?? null;
}
