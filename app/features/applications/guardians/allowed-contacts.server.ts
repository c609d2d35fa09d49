import { findContactsOfKind, type Allowed } from "~/lib/text/hide-contacts";
import { db } from "~/platform/db.server";
import { aged } from "../access.server";
import type { Terms } from "../placements/terms";

type Workplace = Partial<Pick<Terms, "supervisor" | "meetingPlace">>;

function detailsOf(terms: Workplace | null | undefined): string[] {
  return [
    ...findContactsOfKind(terms?.supervisor ?? "", ["phone"]),
    ...findContactsOfKind(terms?.meetingPlace ?? "", ["street", "postcode"]),
  ];
}

/**
 * What may pass between a pupil and a company: its public details, the workplace's address and the
 * supervisor's phone. Null if the applicant is older, when nothing is hidden.
 */
export async function findAllowed(applicationId: string): Promise<Allowed | null> {
  const application = await db().application.findFirst({
    where: { id: applicationId, ...aged("school") },
    select: {
      company: {
        select: {
          name: true,
          email: true,
          phone: true,
          website: true,
          address: true,
          postcode: true,
          declaration: { select: { supervisor: true } },
        },
      },
      job: { select: { title: true, location: true, postcode: true } },
      placement: { select: { terms: true } },
    },
  });
  if (!application) return null;

  const { declaration, ...company } = application.company;
  const terms = application.placement?.terms as Terms | null | undefined;
  return {
    details: [
      ...Object.values(company),
      ...Object.values(application.job ?? {}),
      ...detailsOf(terms ?? declaration),
    ].filter((detail) => detail !== null),
  };
}
