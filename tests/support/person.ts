import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { createSession } from "./factories";
import { Page } from "./page";
import { origin } from "./site";

interface RequestOptions {
  method?: string;
  body?: BodyInit;
  /** `undefined` leaves out a header that a browser would send. */
  headers?: Record<string, string | undefined>;
  followRedirects?: boolean;
}

/** A User-Agent header that is not taken for a robot's. */
export const browserAgent = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0";

/** Somebody using the site with JavaScript off: plain HTTP, and a jar of cookies. */
export class Person {
  /** Cookies do not expire here, so that it is the site which has to end a session. */
  readonly cookies = new Map<string, string>();

  constructor(readonly origin: string) {}

  get(path: string, options: RequestOptions = {}) {
    return this.request(path, options);
  }

  /** Posts fields without looking at a form. To use a form, see `Page.submit`. */
  post(path: string, fields: Record<string, string> = {}, options: RequestOptions = {}) {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields), ...options });
  }

  async request(path: string, options: RequestOptions): Promise<Page> {
    let page = await this.send(path, options);
    for (let hops = 0; options.followRedirects !== false && page.headers.has("location"); hops++) {
      if (hops === 10) throw new Error(`${path} redirects in a loop`);
      const next = new URL(page.headers.get("location")!, this.origin + page.path);
      page = await this.send(next.href, [307, 308].includes(page.status) ? options : {});
    }
    return page;
  }

  // fetch would not let a test choose the Host header.
  private async send(path: string, { method = "GET", body, headers }: RequestOptions) {
    const url = new URL(path, this.origin);
    if (url.origin !== this.origin) throw new Error(`${url.href} is not on this site`);
    const encoded = new Response(body);
    const bytes = Buffer.from(await encoded.arrayBuffer());
    const sent = Object.entries({
      cookie: [...this.cookies].map((cookie) => cookie.join("=")).join("; "),
      origin: ["GET", "HEAD"].includes(method) ? undefined : this.origin,
      "content-type": encoded.headers.get("content-type"),
      ...Object.fromEntries(Object.entries(headers ?? {}).map(([k, v]) => [k.toLowerCase(), v])),
    }).filter(([, value]) => value);

    const outgoing = request(url, { method, headers: Object.fromEntries(sent) }).end(bytes);
    const [response] = (await once(outgoing, "response")) as [IncomingMessage];
    // The site may answer and hang up before a large body has all been sent.
    outgoing.on("error", () => {});
    const received = new Headers();
    for (const [name, values] of Object.entries(response.headersDistinct)) {
      for (const value of values!) received.append(name, value);
    }
    for (const line of received.getSetCookie()) this.keepCookie(line);
    const where = url.pathname + url.search;
    return new Page(this, where, response.statusCode!, received, await buffer(response));
  }

  private keepCookie(line: string) {
    const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
    if (/max-age=(0|-)|expires=[^;]* 1970 /i.test(line)) this.cookies.delete(name!);
    else this.cookies.set(name!, value!);
  }
}

export function visitor() {
  return new Person(origin);
}

export async function signedIn(account: { id: string }) {
  const person = visitor();
  person.cookies.set("session", (await createSession(account)).token);
  return person;
}
