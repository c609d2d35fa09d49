import { publicDetailFields } from "../company-summary";
import { locateCompany } from "./locate-company.server";
import { unowned } from "../team/ownership.server";
import { db, transaction, type Prisma } from "~/platform/db.server";

const detailFields = { ...publicDetailFields, email: true } as const;
const pageFields = {
  ...detailFields,
  id: true,
  origin: true,
  version: true,
  logoId: true,
  heroId: true,
  listedByAdmin: true,
} as const;

export type PageDetails = Prisma.CompanyGetPayload<{ select: typeof detailFields }>;
export type OpenPage = Prisma.CompanyGetPayload<{ select: typeof pageFields }>;

/** A member's page that somebody has edited may have been left blank on purpose. */
const openToFilling = {
  ...unowned,
  review: "approved",
  deletedAt: null,
  OR: [{ origin: "source" }, { version: 1 }],
} satisfies Prisma.CompanyWhereInput;

/** The pages that a members' list may add to. */
export async function findOpenPages(): Promise<Map<string, OpenPage>> {
  const pages = await db().company.findMany({ where: openToFilling, select: pageFields });
  return new Map(pages.map((page) => [page.id, page]));
}

const isBlank = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** What the list has and the page lacks. */
export function gainsFor(page: OpenPage, listed: PageDetails): Partial<PageDetails> {
  const fields = Object.keys(detailFields) as (keyof PageDetails)[];
  const gained = fields.filter((field) => isBlank(page[field]) && !isBlank(listed[field]));
  const gains = Object.fromEntries(gained.map((field) => [field, listed[field]]));
  // A source knows only where a job was. The list knows where the company is.
  const { address, town, postcode } = listed;
  const moves =
    page.origin === "source" &&
    page.version === 1 &&
    postcode !== null &&
    postcode !== page.postcode;
  return moves ? { ...gains, address, town, postcode } : gains;
}

export interface Filling {
  id: string;
  gains: Partial<PageDetails> & { listedByAdmin?: true };
}

/** The page becomes a member's, since the admin's own list vouches for it. It is not an edit. */
export function fillPage({ id, gains }: Filling): Promise<void> {
  return transaction(async () => {
    const { count } = await db().company.updateMany({
      where: { id, ...openToFilling },
      data: { ...gains, origin: "member" },
    });
    if (count > 0 && (gains.address ?? gains.town ?? gains.postcode)) await locateCompany(id);
  });
}
