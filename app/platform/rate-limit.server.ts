import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { UserError } from "~/lib/errors";
import { db } from "./db.server";
import { keyedHash } from "./tokens.server";

export interface Limit {
  name: string;
  /** How many tries are allowed in the period, which starts with the first. */
  points: number;
  seconds: number;
}

/** Counted apart, and far higher, so that nothing else can use up a child's way to ask for help. */
export function forSafety(limit: Limit): Limit {
  return { ...limit, name: `${limit.name}-safety`, points: limit.points * 10 };
}

interface Counter {
  points: number;
  expire: bigint;
}

/** Stands in for a connection, so that the limiter joins the caller's transaction. */
const storeClient = {
  async query({ text, values }: { text: string; values: unknown[] }): Promise<{ rows: object[] }> {
    const rows = await db().$queryRawUnsafe<Counter[]>(text, ...values);
    return { rows: rows.map(({ points, expire }) => ({ points, expire: Number(expire) })) };
  },
};

/** Counts one try, and says whether it is allowed. A rolled-back transaction takes its try back. */
export async function withinLimit({ name, points, seconds }: Limit, key: string): Promise<boolean> {
  const limiter = new RateLimiterPostgres({
    storeClient,
    storeType: "client",
    tableName: "rate_limits",
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: name,
    points,
    duration: seconds,
  });
  try {
    await limiter.consume(keyedHash("rate-limit", key));
    return true;
  } catch (refusal) {
    if (refusal instanceof RateLimiterRes) return false;
    throw refusal;
  }
}

export async function purgeRateLimits(now: Date): Promise<void> {
  await db().rateLimit.deleteMany({ where: { expire: { lte: now.getTime() } } });
}

/** Counts one try, and refuses with this message if it is one too many. */
export async function enforceLimit(limit: Limit, key: string, message: string): Promise<void> {
  if (!(await withinLimit(limit, key))) throw new UserError(message, { status: 429 });
}
