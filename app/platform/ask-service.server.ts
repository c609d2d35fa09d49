import { setTimeout as sleep } from "node:timers/promises";
import { formatDateTime, minute } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { formatBytes } from "~/lib/text/text";

const mostTries = 4;
const longestWait = 2 * minute;

/** RFC 9110's Retry-After is seconds or a date. Without one, each wait is twice the last. */
function waitFor(answer: Response, tries: number): number {
  const asked = answer.headers.get("Retry-After");
  const wait = /^\d+$/.test(asked ?? "")
    ? Number(asked) * 1000
    : Date.parse(asked ?? "") - Date.now();
  return Number.isNaN(wait) ? 250 * 2 ** tries : Math.max(wait, 0);
}

/** A service has asked to be left alone for longer than is worth waiting. */
export class ComeBackLater extends Refusal {
  constructor(
    host: string,
    readonly until: Date,
  ) {
    super(`${host} is busy, and asked us to come back after ${formatDateTime(until)}.`);
  }
}

/** Gets a good answer, trying again if the service is busy. Refusals name only the host, as an address may hold a key. */
export async function askService(url: string, send: () => Promise<Response>): Promise<Response> {
  const { host } = new URL(url);
  for (let tries = 1; ; tries++) {
    const answer = await send().catch((error: Error) => {
      const refusal = [error, error.cause].find((each) => each instanceof Refusal);
      throw (
        refusal ??
        new Refusal(
          `${host} ${error.name === "TimeoutError" ? "took too long to answer" : "could not be reached"}.`,
        )
      );
    });
    if (answer.ok) return answer;
    await answer.body?.cancel();
    if (![429, 502, 503, 504].includes(answer.status) || tries === mostTries) {
      throw new Refusal(`${host} answered ${answer.status}.`);
    }
    const wait = waitFor(answer, tries);
    if (wait > longestWait) throw new ComeBackLater(host, new Date(Date.now() + wait));
    await sleep(wait);
  }
}

/** An answer's bytes, up to a limit. */
export async function* bytesOf(answer: Response, mostBytes: number): AsyncGenerator<Uint8Array> {
  const tooBig = new Refusal(`It is larger than ${formatBytes(mostBytes)}.`);
  if (Number(answer.headers.get("Content-Length")) > mostBytes) {
    await answer.body?.cancel();
    throw tooBig;
  }
  let size = 0;
  try {
    for await (const chunk of (answer.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > mostBytes) break;
      yield chunk;
    }
  } catch {
    throw new Refusal("The download was cut off, or took too long.");
  }
  if (size > mostBytes) throw tooBig;
}
