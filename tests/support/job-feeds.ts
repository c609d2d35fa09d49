// Stand-ins for the systems that publish feeds of jobs, written from their documents and source.
import type { RequestListener } from "node:http";
import { startService } from "./service";
import { changeSettings } from "./settings";

/** Serves a feed on loopback, and lets the site fetch from there. Gives its origin. */
export async function serveFeed(answer: string | RequestListener) {
  const origin = await startService(
    typeof answer === "string" ? (_, response) => response.end(answer) : answer,
  );
  changeSettings({ TRUSTED_FEED_HOSTS: new URL(origin).host });
  return origin;
}

const queryOf = (url = "") => new URL(url, "http://localhost").searchParams;

/** Ten to a page unless it is asked for more, and 404 after the last. Early versions ignore `paged`. */
export function wpJobManager(
  titles: string[],
  { most = Infinity, pages = true } = {},
): RequestListener {
  return (request, response) => {
    const query = queryOf(request.url);
    const size = Math.min(Number(query.get("posts_per_page") ?? 10), most);
    const start = pages ? (Number(query.get("paged") ?? 1) - 1) * size : 0;
    const items = titles.slice(start, start + size).map(
      (title) => `<item><title>${title}</title>
        <link>https://example.org/job/${encodeURIComponent(title)}/</link>
        <dc:creator><![CDATA[editor]]></dc:creator>
        <guid isPermaLink="false">https://example.org/?post_type=job_listing&#038;p=${encodeURIComponent(title)}</guid>
        <description><![CDATA[Make things [&#8230;]]]></description>
        <content:encoded><![CDATA[<p>Make things well.</p>]]></content:encoded>
        <job_listing:location><![CDATA[Bideford]]></job_listing:location>
        <job_listing:job_type><![CDATA[Full Time, Part Time]]></job_listing:job_type>
        <job_listing:salary><![CDATA[&pound;13 an hour]]></job_listing:salary>
        <job_listing:company><![CDATA[Hammer &amp; Tongs]]></job_listing:company></item>`,
    );
    response.writeHead(start > 0 && items.length === 0 ? 404 : 200);
    response.end(`<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"
      xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/"
      xmlns:job_listing="https://example.org"><channel><title>Jobs</title>${items.join("\n")}</channel></rss>`);
  };
}

type TeamtailorJob = { title: string; places: [city: string, zip: string, country: string][] };

/** A hundred at a time, from `offset`. */
export function teamtailor(jobs: TeamtailorJob[]): RequestListener {
  return (request, response) => {
    const start = Number(queryOf(request.url).get("offset"));
    const items = jobs.slice(start, start + 100).map(({ title, places }, at) => {
      const locations = places.map(
        ([city, zip, country]) =>
          `<tt:location><tt:name>Works</tt:name><tt:address/><tt:zip>${zip}</tt:zip><tt:city>${city}</tt:city><tt:country>${country}</tt:country></tt:location>`,
      );
      return `<item><title>${title}</title><description>&lt;p&gt;Join&amp;nbsp;us.&lt;/p&gt;</description>
        <pubDate>Tue, 03 Nov 2026 09:30:00 +0100</pubDate><link>https://example.org/jobs/${start + at}</link>
        <remoteStatus>none</remoteStatus><guid>job-${start + at}</guid>
        <tt:locations>${locations.join("")}</tt:locations><tt:department/></item>`;
    });
    response.end(
      `<rss version="2.0" xmlns:tt="https://teamtailor.com/locations"><channel><title>Jobs</title>${items.join("\n")}</channel></rss>`,
    );
  };
}
