import type { SearchedWord } from "~/platform/contains-words.server";
import type { Prisma } from "~/platform/db.server";

/** The people that a word from a search box could mean. */
export function personNamed(word: SearchedWord): Prisma.AccountWhereInput {
  return { OR: [{ folded: word.folded }, { email: word.typed }] };
}
