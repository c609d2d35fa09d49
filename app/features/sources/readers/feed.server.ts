import { settings } from "~/platform/settings.server";
import { describeLevel, levels } from "~/features/jobs/apprenticeship";
import { quote } from "~/features/sheets/sheet";
import { minute } from "~/lib/dates";
import { found } from "~/lib/errors";
import { parsePostcode } from "~/lib/text/postcode";
import { splitList } from "~/lib/text/text";
import { parseWebAddress } from "~/lib/text/web-address";
import { askService, bytesOf } from "~/platform/ask-service.server";
import { fetchPublic } from "~/platform/fetch-public.server";
import { paced } from "~/platform/paced.server";
import { mostFeedBytes, type Incoming, type Reading, type Unreadable } from "../source";
import {
  employerOf,
  fitDescription,
  jobTypeOf,
  oneLine,
  parseDate,
  parseMoment,
  plainText,
} from "./advert-values.server";
import { readEntries, type Entry } from "./feed-entries.server";

/** A site like this one ends each description with its facts, a paragraph each. */
function takeFacts(description: string): { description: string; facts: Entry } {
  const paragraphs = description.split("\n\n");
  const facts: Entry = {};
  const isFact =
    /^(Salary|Job type|Deadline|Hours|Dates|Places|Hours a week|Level|Course|College|Length|Starts|Who can apply|Experience|Driving licence|Skills): (.*)$/;
  const tail = paragraphs.splice(paragraphs.findLastIndex((text) => !isFact.test(text)) + 1);
  if (!tail.some((text) => text.startsWith("Who can apply: "))) return { description, facts };
  for (const text of tail) {
    const [, label = "", value] = isFact.exec(text) ?? [];
    facts[label] = value;
    if (/^(Hours|Dates|Places|Starts)$/.test(label)) paragraphs.push(text);
  }
  return { description: paragraphs.join("\n\n"), facts };
}

const needs = (text: string | undefined): boolean | undefined =>
  text === "Needed" ? true : text === "Not needed" ? false : undefined;

/** A whole address on a named host, or one of this site's own, whatever its host. */
function readLink(link: string): string | undefined {
  if (link.startsWith(`${settings().appOrigin}/job/`)) return new URL(link).href;
  return /^https?:/i.test(link) ? parseWebAddress(link) : undefined;
}

function toIncoming(entry: Entry, feedName: string): Incoming | Unreadable {
  const first = (...names: string[]): string | undefined =>
    names.map((name) => entry[name]).find(Boolean);
  const line = (...names: string[]): string | null => oneLine(plainText(first(...names) ?? ""));
  const title = line("title") ?? "";
  const link = first("url", "link", "applyurl", "guid") ?? "";
  const applyUrl = readLink(link);
  const reference = first("referencenumber", "requisitionid", "guid", "id") ?? `${link} ${title}`;
  const closing = first("expirationdate", "closingdate", "closing_date", "validthrough", "expires");
  const deadline = parseDate(closing);
  const problems = [
    !title && "It has no title.",
    !applyUrl && "It has no link.",
    closing && !deadline && `Its closing date, ${quote(closing)}, cannot be read.`,
  ].flatMap((problem) => problem || []);
  if (!applyUrl || problems.length > 0) return { reference, title, problems };

  const { description, facts } = takeFacts(
    plainText(first("encoded", "content", "description", "summary") ?? ""),
  );
  const town = /fully remote/i.test(entry.remotetype ?? "")
    ? "Remote"
    : line("city", "location", "town");
  const postcode = parsePostcode(first("postalcode", "postcode") ?? "") ?? null;
  const age = facts["Who can apply"];
  return {
    reference,
    employer: employerOf(line("company", "employer", "sourcename") ?? feedName, {
      town: town === "Remote" ? null : town,
      postcode,
    }),
    postedAt: parseMoment(first("date", "pubdate", "published", "updated")),
    advert: {
      title,
      applyUrl,
      deadline,
      postcode,
      location: town ?? postcode ?? "See the advert",
      description: fitDescription(description),
      jobType: jobTypeOf(
        facts["Job type"] ?? first("jobtype", "job_type", "employmenttype"),
        title,
      ),
      salary: oneLine(facts.Salary) ?? line("salary"),
      youngestAgeBand: age?.startsWith("18")
        ? "adult"
        : age?.startsWith("16")
          ? "young"
          : undefined,
      needsExperience: /^no experience/i.test(entry.experience ?? "")
        ? false
        : needs(facts.Experience),
      needsLicence: needs(facts["Driving licence"]),
      requiredSkills: splitList(facts.Skills ?? "")
        .slice(0, 30)
        .flatMap((skill) => oneLine(skill, 60) ?? []),
      level: levels.find((level) => facts.Level === describeLevel(level)),
      course: oneLine(facts.Course, 160),
      college: oneLine(facts.College, 160),
      length: oneLine(facts.Length, 40),
      hoursPerWeek: /^\d\d?(\.\d+)?$/.test(facts["Hours a week"] ?? "")
        ? Number(facts["Hours a week"])
        : null,
    },
  };
}

export async function readFeed({
  url,
  name,
}: {
  url: string | null;
  name: string;
}): Promise<Reading> {
  const answer = await askService(found(url), () => fetchPublic(found(url), minute));
  const items: Reading["items"] = [];
  for await (const entry of paced(await readEntries(bytesOf(answer, mostFeedBytes))))
    items.push(toIncoming(entry, name));
  return { items };
}
