import { nameOrAddress, personFields } from "~/features/accounts/account";
import { personNamed } from "~/features/accounts/person-named.server";
import {
  findPublished,
  isPublishedType,
  publishedKinds,
  publishedTypes,
} from "~/features/published/kinds.server";
import { addDaysTo, endOfDay, londonDay } from "~/lib/dates";
import type { SearchedWord } from "~/platform/contains-words.server";
import { db, type Prisma } from "~/platform/db.server";
import { choicesFrom, type Listing } from "~/platform/listing";
import { nameRecords, type Named } from "./name-records.server";
import { actionsSaying, wordsFor, type Wording } from "./wording";

type Where = Prisma.ActivityWhereInput;

const entryFields = {
  id: true,
  action: true,
  entityType: true,
  entityId: true,
  metadata: true,
  createdAt: true,
  actor: { select: personFields },
} satisfies Prisma.ActivitySelect;

type Logged = Prisma.ActivityGetPayload<{ select: typeof entryFields }>;

/** A line of the log, with today's names in place of its ids. */
export interface Entry extends Wording, Pick<Logged, "id" | "createdAt" | "actor"> {
  who: string;
  subject: Named | null;
}

async function findEntries(where: Where, range: { skip?: number; take: number }): Promise<Entry[]> {
  const lines = await db().activity.findMany({
    where,
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    select: entryFields,
    relationLoadStrategy: "query",
    ...range,
  });
  const names = await nameRecords(lines);
  return lines.map((line) => toEntry(line, names.get(line.entityId)));
}

function toEntry(line: Logged, named: Named | undefined): Entry {
  const { id, createdAt, actor, entityType, entityId } = line;
  const { before, after, nobody, unnamed } = wordsFor(line, actor?.id === entityId);
  const entry = { id, createdAt, actor, who: actor ? nameOrAddress(actor) : nobody, before, after };
  if (!unnamed) return { ...entry, subject: null };
  if (!named) return { ...entry, subject: { name: unnamed, path: null } };

  const { name, path, own } = named;
  // A title alone does not say what it is the title of.
  const titled = isPublishedType(entityType) && entityType !== "company";
  return {
    ...entry,
    before: titled ? `${before}the ${entityType} ` : before,
    subject: { name: own && own.accountId === actor?.id ? own.name : name, path },
  };
}

/** The log holds no names, so a search finds the newest records with the word, then their lines. */
async function idsNamed(word: SearchedWord): Promise<string[]> {
  const take = 250;
  const records = await Promise.all([
    db().account.findMany({
      where: personNamed(word),
      orderBy: { createdAt: "desc" },
      take,
      select: { id: true },
    }),
    findPublished({ word }, take),
  ]);
  return records.flat().map(({ id }) => id);
}

/** What was done to a record. A person has what they did too, and a company has its jobs, stories, applications and claims. */
function about(entityType: string, entityId: string): Where {
  const doneTo = { entityType, entityId };
  if (entityType === "account") return { OR: [doneTo, { actorId: entityId }] };
  return entityType === "company" ? { companyId: entityId } : doneTo;
}

const subjects = {
  account: "Profiles",
  ...Object.fromEntries(publishedTypes.map((type) => [type, publishedKinds[type].plural])),
  application: "Applications",
  claim: "Claims",
  school: "Schools",
  report: "Reports",
  mail: "Mail",
  list: "Exports",
};

const periods = { "1": "Today", "7": "The last 7 days", "30": "The last 30 days" };

export const activityList: Listing<Where, Entry> = {
  name: "activity",
  search: async (word) => [
    { actor: personNamed(word) },
    ...actionsSaying(word.typed.contains).map((endsWith) => ({ action: { endsWith } })),
    { entityId: { in: await idsNamed(word) } },
  ],
  filters: (now) => [
    {
      name: "about",
      label: "About",
      all: "Everything",
      choices: choicesFrom(subjects, (entityType) => ({ entityType })),
    },
    {
      name: "by",
      label: "Done by",
      all: "Anybody",
      choices: [
        { value: "admins", label: "Admins", where: { actorRole: "admin" } },
        { value: "employers", label: "Employers", where: { actorRole: "business" } },
      ],
    },
    {
      name: "days",
      label: "When",
      all: "Any time",
      choices: choicesFrom(periods, (days) => ({
        createdAt: { gt: endOfDay(addDaysTo(londonDay(now), -Number(days))) },
      })),
    },
  ],
  scopes: Object.fromEntries(
    ["account", ...publishedTypes, "application"].map((type) => [
      type,
      (id: string) => about(type, id),
    ]),
  ),
  count: (where) => db().activity.count({ where }),
  rows: findEntries,
  spreadsheet: {
    When: ({ createdAt }) => createdAt,
    Who: ({ who }) => who,
    Email: ({ actor }) => actor?.email,
    "What they did": ({ before, subject, after }) => before + (subject?.name ?? "") + after,
  },
};

export function recentActivity(type: string, id: string): Promise<Entry[]> {
  return findEntries(about(type, id), { take: 5 });
}

export async function findEntry(id: string): Promise<Entry | null> {
  const [entry] = await findEntries({ id }, { take: 1 });
  return entry ?? null;
}
