import { type CheerioAPI, load } from "cheerio";
import { fillForm, type FormChoice, tidy, type Values } from "./form";
import type { Person } from "./person";

/** An answer from the site, as the person who asked for it sees it. */
export class Page {
  #document?: CheerioAPI;

  constructor(
    private readonly person: Person,
    /** With its query string. */
    readonly path: string,
    readonly status: number,
    readonly headers: Headers,
    readonly bytes: Buffer,
  ) {}

  get body() {
    return this.bytes.toString();
  }

  get json() {
    return JSON.parse(this.body);
  }

  get $() {
    // With scripting off, what is inside <noscript> is part of the page.
    return (this.#document ??= load(this.body, { scriptingEnabled: false }));
  }

  get title() {
    return this.$("head title").text();
  }

  get text() {
    return this.texts("body").join(" ");
  }

  /** The words in each element that matches, without those of scripts and templates. */
  texts(selector: string) {
    return this.$(selector)
      .toArray()
      .map((element) => {
        const copy = this.$(element).clone();
        copy.find("script, template, [hidden]").remove();
        copy.find("p, div, li, dt, dd, th, td, h1, h2, h3, h4, label, legend, br").after(" ");
        return tidy(copy.text());
      });
  }

  /** What a field holds now: its text, its choice, or null for a box that is not ticked. */
  value(name: string, form?: string) {
    const scope = `${form ?? "form"}:has([name="${name}"])`;
    return fillForm(this.$, {}, { form: scope }).data.get(name);
  }

  /** Follows the link with these words, preferring one in the page's main content. */
  follow(words: string) {
    const links = [...this.$("main a[href]"), ...this.$("a[href]")].map((link) => this.$(link));
    const link =
      links.find((each) => tidy(each.text()) === words) ??
      links.find((each) => tidy(each.text()).includes(words));
    if (!link) throw new Error(`${this.path} has no link that says "${words}"`);
    return this.person.get(this.resolve(link.attr("href")!).href);
  }

  /** Fills in and sends the form that has these fields. Calling it again sends the same form again. */
  submit(values: Values = {}, choice: FormChoice = {}) {
    const { action, method, multipart, data } = fillForm(this.$, values, choice);
    const url = this.resolve(action);
    const encoded = new URLSearchParams(
      [...data].map(([name, value]) => [
        name,
        typeof value === "string" ? value.replace(/\r?\n/g, "\r\n") : value.name,
      ]),
    );
    if (method === "GET") return this.person.get(`${url.origin}${url.pathname}?${encoded}`);
    return this.person.request(url.href, {
      method,
      body: multipart ? data : encoded,
      headers: { referer: this.resolve("").href },
    });
  }

  private resolve(href: string) {
    return new URL(href, this.person.origin + this.path);
  }
}
