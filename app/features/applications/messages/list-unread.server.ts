import { hideContacts } from "~/lib/text/hide-contacts";
import { db } from "~/platform/db.server";
import { sentToCompany } from "../access.server";

export interface Unread {
  id: string;
  firstName: string;
}

/** The five applications that have waited longest with a message that nobody on the team has read. */
export async function listUnread(companyId: string): Promise<Unread[]> {
  const applications = await db().application.findMany({
    where: {
      ...sentToCompany(companyId),
      messages: { some: { fromEmployer: false, readAt: null } },
    },
    select: { id: true, applicant: { select: { firstName: true } } },
    orderBy: { updatedAt: "asc" },
    take: 5,
  });
  return applications.map(({ id, applicant }) => ({
    id,
    firstName: hideContacts(applicant.firstName),
  }));
}
