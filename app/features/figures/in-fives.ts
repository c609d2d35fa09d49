/** So many things that happened together. Each of `By` is a way to break them down, such as by town. */
export type Counted<By extends string> = { when: string; count: number } & Record<By, string>;

export const batchSize = 5;

/** How many of each group have happened and are not yet in a batch. It is negative for one that is ahead. */
class Owed {
  private readonly counts = new Map<string, number>();

  add(group: string, count: number): void {
    this.counts.set(group, (this.counts.get(group) ?? 0) + count);
  }

  /** Gives a batch to the group that is owed most. */
  takeBatch(): string {
    const [group] = [...this.counts].reduce((most, next) =>
      next[1] > most[1] || (next[1] === most[1] && next[0] < most[0]) ? next : most,
    );
    this.add(group, -batchSize);
    return group;
  }
}

/**
 * Turns a history into batches of five, carrying what is left over to the next day. Give it the whole
 * history from the start, and take periods and totals from what it returns.
 *
 * Rounding each figure by itself is not enough, because totals and overlapping periods narrow one another
 * down. Here every figure is a true sum over one history, in which everything came in fives and which
 * would itself give the same figures. So no sum or difference can show that a count was one to four.
 */
export function inFives<By extends string>(history: Counted<By>[], ways: By[]): Counted<By>[] {
  const owed = ways.map((by) => ({ by, groups: new Owed() }));
  const inOrder = history.toSorted((a, b) => Number(a.when > b.when) - Number(a.when < b.when));
  const batches: Counted<By>[] = [];
  let waiting = 0;

  for (const [at, counted] of inOrder.entries()) {
    const { when, count } = counted;
    waiting += count;
    for (const { by, groups } of owed) groups.add(counted[by], count);
    if (inOrder[at + 1]?.when === when) continue;
    for (; waiting >= batchSize; waiting -= batchSize) {
      const chosen = Object.fromEntries(owed.map(({ by, groups }) => [by, groups.takeBatch()]));
      batches.push({ ...chosen, when, count: batchSize } as Counted<By>);
    }
  }
  return batches;
}

export function sumOf(counts: { count: number }[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}
