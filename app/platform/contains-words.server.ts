interface Contains {
  contains: string;
  mode: "insensitive";
}

const mostWords = 8;

/** A Prisma filter for each word typed in a search box. Prisma leaves % and _ as wildcards. */
export function containsWords(search: string | null | undefined): Contains[] {
  const words = search?.match(/\S{1,100}/gu) ?? [];
  return words
    .slice(0, mostWords)
    .map((word) => ({ contains: word.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" }));
}
