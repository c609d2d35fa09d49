// A release's requests stand for the programs that were written against it. Each is a line:
// who sends it, the method, the address and any fields. They are never brought up to date, so a
// form that comes to need another field refuses them.
import type { Person } from "#tests/support/person";
import { describeAnswer, outcomeOf, withoutIds } from "./describe-answer";
import type { Fact } from "./surface";

export interface Site {
  person: (role: string) => Person;
  routeOf: (url: string) => string;
  /** Undoes whatever requests have changed. */
  rewind: () => Promise<void>;
}

/** A value that starts with this is the text of a CSV file. */
export const fileMark = "@";

/** Says what a request is, without what it types. No two posts of a release share a name. */
export function nameOf(request: string): string {
  const [role, method, url, fields] = request.split(" ");
  const pressed = [...new URLSearchParams(fields)].filter(([name]) => /^(_|intent$)/.test(name));
  return withoutIds([role, method, url, ...pressed.map((pair) => pair.join("="))].join(" "));
}

export function send(request: string, { person }: Pick<Site, "person">) {
  const [role, method, url, fields] = request.split(" ");
  const body = method === "POST" ? bodyOf(new URLSearchParams(fields)) : undefined;
  return person(role).request(url, { method, body, followRedirects: false });
}

function bodyOf(fields: URLSearchParams) {
  if (![...fields.values()].some((value) => value.startsWith(fileMark))) return fields;
  const body = new FormData();
  for (const [name, value] of fields) {
    body.append(name, value.startsWith(fileMark) ? new File([value.slice(1)], "list.csv") : value);
  }
  return body;
}

export async function replay(requests: string[], site: Site): Promise<Fact[]> {
  const facts: Fact[] = [];
  for (const request of requests) {
    const isPost = request.includes(" POST ");
    if (isPost) await site.rewind();
    const answer = await send(request, site);
    facts.push([site.routeOf(answer.path), nameOf(request), outcomeOf(answer)]);
    if (!isPost && answer.status === 200) facts.push(...describeAnswer(answer, site.routeOf));
  }
  return facts;
}
