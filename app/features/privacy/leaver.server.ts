import type { Prisma } from "~/platform/db.server";

/** Selects all that is needed to find the traces of an account. */
export const leaverFields = {
  id: true,
  email: true,
  firstName: true,
  lastName: true,
  photoId: true,
  emailChange: { select: { email: true } },
  uploads: { select: { id: true } },
  claims: { select: { id: true, email: true } },
  applications: { select: { id: true, guardianEmail: true } },
  messages: {
    where: { fromEmployer: true },
    select: {
      body: true,
      application: { select: { guardianEmail: true, applicant: { select: { email: true } } } },
    },
  },
} satisfies Prisma.AccountSelect;

/** Somebody whose account is being deleted. */
export type Leaver = Prisma.AccountGetPayload<{ select: typeof leaverFields }>;
