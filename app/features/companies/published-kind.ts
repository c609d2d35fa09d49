import type { ReportSubject } from "~/generated/prisma/enums";
import type { FormValues, Merge } from "~/lib/forms/merge-edits";
import type { Href } from "~/lib/href";
import type { ImageRef } from "~/lib/image";
import type { SearchedWord } from "~/platform/contains-words.server";
import type { Prisma } from "~/platform/db.server";

export type PublishedType = Exclude<ReportSubject, "message">;

export interface PublishedFilter {
  ids?: string[];
  companyId?: string;
  /** A word from a search box. */
  word?: SearchedWord;
  /** The id of a file that it shows. */
  pictureId?: string;
  /** "public" has a page that anybody can open. "current" is also worth a search engine's time. */
  only?: { state: "public" | "current"; now: Date };
}

export interface PublishedRecord {
  id: string;
  title: string;
  path: Href;
  updatedAt: Date;
  company: { id: string; name: string; deletedAt: Date | null };
}

/** All that something says and shows. */
export interface PublishedCopy {
  /** Its main words, by which a repeat of it is known. */
  text?: string;
  content: Record<string, string | (string | null)[] | null>;
  pictures?: (ImageRef | null)[];
  /** Without one, its author is whoever last edited it. */
  authorId?: string | null;
}

/**
 * What the rest of the site does with something that a company publishes. Suspension, reports, the
 * log, the sitemap, pictures, export and deletion all work through this, and know no kind by name.
 */
export interface PublishedKind {
  /** As a heading: "Jobs". */
  plural: string;
  consolePath(id: string): Href;
  /** The most recently changed first. */
  find(
    filter: PublishedFilter,
    range?: { skip?: number; take?: number },
  ): Promise<PublishedRecord[]>;
  copy(id: string): Promise<PublishedCopy>;
  /** Says whether that changed anything. */
  setSuspended(id: string, suspendedAt: Date | null): Promise<boolean>;
  /** Takes all of a company's off the site, as the company is deleted. */
  withdraw(companyId: string, now: Date): Promise<void>;
  /** The part of an account's download that has those it wrote. */
  exported?: Prisma.AccountInclude;
}

export const publisher = { select: { id: true, name: true, deletedAt: true } } as const;

/** Nobody publishes words that they have not seen, or undoes a publication that they did not know of. */
export function changesPublication(merge: Merge, saved: FormValues): boolean {
  const publishes = saved.state === "draft" && merge.fields.get("intent") === "publish";
  return publishes || merge.theyChanged("state");
}
