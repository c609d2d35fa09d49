import { fullName } from "~/features/accounts/account";
import { nameForCompany, withYoungerBand } from "~/features/applications/company-view";
import {
  addressesOf,
  addressesOfCompany,
  objection,
} from "~/features/applications/guardians/check-guardian.server";
import { isAmong } from "~/features/applications/guardians/guardian";
import { partiesFields } from "~/features/applications/tell.server";
import { tieFields, type OwnSchool } from "~/features/schools/own-school.server";
import { describeYear } from "~/features/schools/school-year";
import { UserError } from "~/lib/errors";
import type { Prisma } from "~/platform/db.server";
import type { Adult, People } from "./placement";
import type { Terms } from "./stored-terms";

const name = { firstName: true, lastName: true } as const;
const account = { id: true, email: true, blocks: { select: { companyId: true } } } as const;

export const peopleFields = {
  application: { select: { ...partiesFields, ageBand: true } },
  pupil: { select: { ...name, ...account, ageBand: true, ...tieFields } },
  roll: {
    select: {
      ...name,
      ...tieFields.onRoll.select,
      email: true,
      parentEmail: true,
      school: { select: { name: true } },
      account: { select: account },
    },
  },
  company: { select: { ...addressesOfCompany.select, phone: true, suspendedAt: true } },
  agreements: { orderBy: { createdAt: "asc" }, include: { account: { select: name } } },
} satisfies Prisma.PlacementInclude;

type Row = Prisma.PlacementGetPayload<{ include: typeof peopleFields }>;

/** What is looked up for many placements at once. */
export interface Known {
  ownSchool: OwnSchool | null;
  /** Addresses whose accounts are suspended. */
  suspended: string[];
  /** Addresses that are on the staff of an approved school. */
  checked: string[];
  today: string;
}

/** Ages, addresses and teams all change, so this is asked afresh each time. */
export function objectionToAdult(
  { pupil, host, adults, teachers }: People,
  party: Adult,
  email: string,
  suspended: string[],
): string | undefined {
  if (party === "parent" && isAmong(email, [adults.teacher, ...teachers]))
    return "That is your teacher's address. Consent has to come from a parent or carer.";
  return objection(email, pupil.account?.email ?? null, host, suspended);
}

/** Their account may be at one address, while they also read the one that their school gave them. */
export function refuseAddressOnRoll({ roll }: People, email: string, field: string): void {
  if (!roll || !isAmong(email, [roll.email]) || isAmong(email, [roll.parentEmail])) return;
  throw new UserError("The school has that as the pupil's own address. Give an adult's.", {
    field,
  });
}

function hostOf(row: Row, terms: Terms | null, suspended: string[]): People["host"] {
  const { company, companyId, hostName, hostContact, hostEmail } = row;
  if (!company) {
    return {
      companyId,
      name: hostName ?? "",
      contact: hostEmail ? { name: hostContact ?? "", email: hostEmail } : null,
      phone: terms?.phone ?? null,
      emails: [hostEmail],
      team: [],
      isShutOut: hostEmail !== null && isAmong(hostEmail, suspended),
    };
  }
  const blocks = (row.pupil ?? row.roll?.account)?.blocks ?? [];
  return {
    ...addressesOf(company),
    companyId,
    contact: null,
    phone: terms?.phone ?? company.phone,
    team: company.members.map(({ account }) => account.id),
    isShutOut: company.suspendedAt !== null || blocks.some((each) => each.companyId === companyId),
  };
}

/** A school answers for its own pupils, through the member of staff whom they named or else their own teacher. */
function teacherOf(
  { roll, state, teacherEmail }: Row,
  { ownSchool, checked }: Known,
): string | null {
  const isKept =
    teacherEmail &&
    (isAmong(teacherEmail, checked) || state === "confirmed" || state === "completed");
  return !roll || isKept ? teacherEmail : (ownSchool?.teacherEmail ?? null);
}

export function peopleOf(row: Row, terms: Terms | null, known: Known): People {
  const { application, pupil, roll } = row;
  // With no application to say otherwise, they have every safeguard.
  const { ageBand } = withYoungerBand({
    ageBand: application?.ageBand ?? "school",
    applicant: pupil ?? { ageBand: null },
  });
  const named = (row.foundByFamily ? roll : pupil) ??
    roll ?? { firstName: "A pupil", lastName: "" };
  const shown = ageBand === "school" ? nameForCompany(named) : named;
  const account = pupil ?? roll?.account;
  return {
    pupil: {
      account: account ? { id: account.id, email: account.email } : null,
      firstName: shown.firstName,
      fullName: fullName(shown),
      ageBand,
      ownSchool: known.ownSchool,
    },
    roll: roll && {
      id: roll.id,
      schoolId: roll.schoolId,
      school: roll.school.name,
      year: describeYear(roll.year7In, known.today),
      email: roll.email,
      parentEmail: roll.parentEmail,
    },
    host: hostOf(row, terms, known.suspended),
    adults: {
      parent: row.parentEmail,
      teacher: teacherOf(row, known),
      copied: application?.guardianEmail ?? null,
    },
    teachers: [
      known.ownSchool?.teacherEmail ?? null,
      ...row.agreements.flatMap(({ party, email }) => (party === "teacher" ? [email] : [])),
    ],
  };
}
