// The API's answers are typed from these, and its OpenAPI description is made from them.
import { z } from "zod";
import { ageBands } from "~/features/accounts/account";
import { fullOrPartTime, jobTypes, unstatedType } from "~/features/jobs/job";
import { weekdayNames } from "~/features/travel/shift";
import { PayPeriod } from "~/generated/prisma/enums";

const text = z.string().nullable();
const day = z.iso.date().nullable();

const companyBasics = {
  id: z.string(),
  url: z.url().describe("The company's page."),
  name: z.string(),
  sector: text,
  logoUrl: z.url().nullable(),
};

export const apiJob = z.object({
  id: z.string(),
  url: z.url().describe("The job's page, which says how to apply."),
  title: z.string(),
  type: z.string().meta({ enum: [...jobTypes, unstatedType, fullOrPartTime] }),
  description: z.string().describe("Plain text, which must be escaped before it goes into HTML."),
  skills: z.array(z.string()),
  location: z.string(),
  miles: z.number().nullable().describe("The distance from `near`, in a straight line."),
  minutes: z.int().nullable().describe("With `by=bus`, how long the journey there takes."),
  hoursFrom: text.describe("When work starts, as 08:30."),
  hoursTo: text.describe("When it ends, which may be on the next day."),
  days: z.array(z.enum(weekdayNames)).describe("The days that are worked, if the employer said."),
  salary: text.describe("As the employer typed it."),
  pay: z
    .object({ min: z.number().nullable(), max: z.number().nullable(), period: z.enum(PayPeriod) })
    .nullable()
    .describe("The salary in pounds, where it could be read."),
  youngestAgeBand: z
    .enum(ageBands)
    .describe(
      "Who may apply: school is 13 or over, young has finished Year 11, adult is 18 or over.",
    ),
  needsExperience: z.boolean(),
  needsLicence: z.boolean().describe("Whether a driving licence is needed."),
  source: text.describe("Where it came from, if it was not posted on this site."),
  unstated: z
    .array(z.enum(["youngestAgeBand", "needsExperience", "needsLicence"]))
    .describe(
      "The fields that its employer or source did not give. Do not show them: they hold only a cautious default.",
    ),
  hoursPerWeek: z.number().nullable(),
  level: z.int().nullable().describe("An apprenticeship's level, from 2 (like GCSEs) to 7."),
  course: text,
  college: text,
  length: text.describe("How long an apprenticeship lasts, in words."),
  startDate: day.describe("When an apprenticeship starts."),
  startsOn: day.describe("The first day of work experience."),
  endsOn: day.describe("The last day of work experience."),
  places: z.int().nullable().describe("How many people can do the work experience."),
  deadline: day.describe("The job closes at the end of this day, in Europe/London."),
  publishedAt: z.iso.datetime().nullable(),
  company: z.object(companyBasics),
});

export const apiCompany = z.object({
  ...companyBasics,
  tagline: text,
  description: text.describe("Plain text, which must be escaped before it goes into HTML."),
  skills: z.array(z.string()),
  openTo: z.array(z.string()).describe("The kinds of enquiry that the company welcomes."),
  teamSize: text,
  founded: z.int().nullable(),
  website: text,
  phone: text,
  address: text,
  town: text,
  postcode: text,
  position: z
    .object({ latitude: z.number(), longitude: z.number(), approximate: z.boolean() })
    .nullable(),
});

export const apiPlace = z.object({
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  approximate: z
    .boolean()
    .describe("Only a postcode's district is known, or it is the whole region."),
  outsideRegion: z.boolean().describe("It may be the namesake of a local village."),
});

const times = { leaves: z.iso.datetime(), arrives: z.iso.datetime() };

const inDoubt = apiPlace
  .optional()
  .describe("Only if it is approximate, or is a name outside the region.");

export const apiJourney = z.object({
  from: inDoubt,
  to: inDoubt,
  journey: z
    .object({
      ...times,
      legs: z.array(
        z.object({
          mode: z.enum(["walk", "bus", "rail", "ferry"]),
          route: text.describe("The number on the front."),
          from: z.string(),
          to: z.string(),
          ...times,
        }),
      ),
    })
    .nullable(),
});

export type ApiPlace = z.infer<typeof apiPlace>;

export const apiPaging = z.object({
  total: z.int().describe("How many there are on all the pages."),
  page: z.int(),
  pageCount: z.int(),
  next: z.url().nullable().describe("The next page, or null on the last."),
});

export const apiProblem = z.object({ title: z.string(), status: z.int(), detail: z.string() });

export type ApiJob = z.infer<typeof apiJob>;
export type ApiCompany = z.infer<typeof apiCompany>;
export type ApiPage<Item> = z.infer<typeof apiPaging> & { items: Item[] };
