import { teamSizes } from "~/features/companies/profile/team-size";
import { ApplicationStatus } from "~/generated/prisma/enums";
import { slugify } from "~/lib/text/slug";
import { drawCover } from "./art/cover";
import { drawLogo } from "./art/logo";
import { applications } from "./content/applications";
import { companies, type DemoCompany } from "./content/companies";
import { jobs } from "./content/jobs";
import { stories } from "./content/stories";
import { hoursOf } from "./demo-jobs";
import { dayFromToday, daysBefore, salaryFields } from "./fields";
import type { SeedFiles } from "./files";
import { accountId, accountRow, demoPeople, dramaPhone } from "./people";
import { idFor, inTurn, randomFor } from "./random";
import type { Rows } from "./rows";

// The demo's own words are shuffled, so that searches meet a realistic spread of them.

const perScale = {
  companies: 500,
  jobs: 2000,
  stories: 1000,
  applicants: 4000,
  applications: 20_000,
};
const models = Object.values<DemoCompany>(companies).filter((company) => company.scene);
const people = models.flatMap(({ owner }) => (owner ? [owner.split(" ")] : []));
const adjectives =
  "Amber Brisk Copper Dappled Eager Foggy Golden Hardy Ivory Jolly Keen Lofty Mossy Nimble Oaken Plucky Quiet Rusty Salty Tidal Upland Velvet Windy Young Zesty".split(
    " ",
  );
const creatures =
  "Adder Bittern Curlew Dormouse Egret Fulmar Gannet Heron Jackdaw Kestrel Lapwing Mackerel Nightjar Oyster Plover Raven Stoat Teal Vole Wagtail".split(
    " ",
  );
const levels = ["", "", "Assistant ", "Lead ", "Night Shift ", "Senior "];

interface Pictures {
  logos: string[];
  heroes: string[];
  covers: string[];
}

function times<Row>(count: number, make: (index: number) => Row): Row[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function personName(kind: "owner" | "applicant", index: number): string {
  if (index === 0) return kind === "owner" ? demoPeople.employer : demoPeople.applicant;
  const random = randomFor(`${kind} ${index}`);
  return [random.pick(people)[0], random.pick(people)[1], kind, index].join(" ");
}

function companyRow(index: number, pictures: Pictures, now: Date): Rows["companies"][number] {
  const random = randomFor(`company ${index}`);
  const model = inTurn(models, index);
  const { town, place } = random.pick(models);
  const name = [
    inTurn(adjectives, index),
    inTurn(creatures, Math.floor(index / adjectives.length)),
    model.name.split(" ").at(-1),
  ].join(" ");
  const slug = `${slugify(name)}-${index}`;
  return {
    id: idFor("company", index),
    slug,
    name,
    town,
    sector: model.sector,
    tagline: model.tagline,
    skills: model.skills,
    description: `${model.description}\n\n${random.pick(jobs).ending}`,
    email: `${slug}@example.com`,
    phone: dramaPhone("landline", index),
    website: `https://${slug}.example.com`,
    address: place?.[0],
    postcode: place?.[1],
    locationSource: "pin",
    latitude: place && place[2] + random.between(-200, 200) / 100_000,
    longitude: place && place[3] + random.between(-200, 200) / 100_000,
    teamSize: random.pick(teamSizes),
    founded: random.between(1950, 2024),
    logoId: random.pick(pictures.logos),
    heroId: random.pick(pictures.heroes),
    review: "approved",
    createdAt: daysBefore(now, random.between(100, 700)),
  };
}

function jobRow(
  index: number,
  company: Rows["companies"][number],
  now: Date,
): Rows["jobs"][number] {
  const random = randomFor(`job ${index}`);
  const model = random.pick(jobs);
  const publishedAt = daysBefore(now, random.between(1, 6000) / 100);
  return {
    id: idFor("job", index),
    companyId: company.id,
    title: random.pick(levels) + model.title,
    jobType: model.type,
    location: company.town ?? "",
    latitude: company.latitude,
    longitude: company.longitude,
    locationSource: company.locationSource,
    followsCompany: true,
    description: [
      model.intro,
      times(3, () => `- ${random.pick(random.pick(jobs).duties)}`).join("\n"),
      random.pick(jobs).ending,
    ].join("\n\n"),
    requiredSkills: model.skills.split(", "),
    ...salaryFields(model.salary),
    ...hoursOf(model, index),
    state: "open",
    publishedAt,
    createdAt: publishedAt,
    deadline: dayFromToday(now, random.between(7, 90)),
  };
}

function storyRow(
  index: number,
  company: Rows["companies"][number],
  pictures: Pictures,
  now: Date,
): Rows["stories"][number] {
  const random = randomFor(`story ${index}`);
  const model = random.pick(stories);
  const publishedAt = daysBefore(now, random.between(1, 36_500) / 100);
  return {
    id: idFor("story", index),
    companyId: company.id,
    slug: `${slugify(model.title)}-${index}`,
    title: `${company.name}: ${model.title}`,
    excerpt: model.excerpt,
    content: `${model.content}\n\n${random.pick(stories).content}`,
    town: company.town,
    coverId: random.pick(pictures.covers),
    publishedAt,
    createdAt: publishedAt,
  };
}

async function storePictures(files: SeedFiles): Promise<Pictures> {
  const some = (use: "logo" | "hero" | "cover"): Promise<string[]> =>
    Promise.all(
      models
        .slice(0, 4)
        .map(({ name, scene = "coast", motif = "cog" }) =>
          files.image(
            use === "logo" ? drawLogo(name, motif) : drawCover(`${use} ${name}`, scene, motif),
            use,
          ),
        ),
    );
  const [logos, heroes, covers] = await Promise.all([some("logo"), some("hero"), some("cover")]);
  return { logos, heroes, covers };
}

export async function scaleRows(scale: number, files: SeedFiles, now: Date): Promise<Rows> {
  const pictures = await storePictures(files);
  const joined = daysBefore(now, 700);
  const owners = times(perScale.companies * scale, (index) => personName("owner", index));
  const applicants = times(perScale.applicants * scale, (index) => personName("applicant", index));
  const companyRows = owners.map((_, index) => companyRow(index, pictures, now));
  const jobRows = times(perScale.jobs * scale, (index) =>
    jobRow(index, inTurn(companyRows, index), now),
  );

  const random = randomFor("applications");
  const applicationRows = times(perScale.applications * scale, (index) => {
    // Each time round the applicants moves on by one job, so nobody applies for a job twice.
    const job = inTurn(jobRows, index + Math.floor(index / applicants.length));
    const appliedAt = new Date(
      random.between(new Date(job.publishedAt ?? now).getTime(), now.getTime()),
    );
    return {
      id: idFor("application", index),
      companyId: job.companyId,
      jobId: job.id,
      applicantId: accountId(inTurn(applicants, index)),
      status: random.pick(Object.values(ApplicationStatus)),
      coverLetter: random.pick(applications).letter,
      ageBand: "young" as const,
      privacyAcceptedAt: appliedAt,
      appliedAt,
      updatedAt: appliedAt,
    };
  });

  return {
    accounts: [
      accountRow(demoPeople.admin, "personal", "adult", joined),
      ...owners.map((name) => accountRow(name, "business", "adult", joined)),
      ...applicants.map((name) => accountRow(name, "personal", "young", joined)),
    ],
    companies: companyRows,
    memberships: owners.map((name, index) => ({
      accountId: accountId(name),
      companyId: idFor("company", index),
      role: "owner",
    })),
    jobs: jobRows,
    stories: times(perScale.stories * scale, (index) =>
      storyRow(index, inTurn(companyRows, index), pictures, now),
    ),
    applications: applicationRows,
    statusChanges: applicationRows.map(({ id, status, appliedAt }) => ({
      applicationId: id,
      status,
      createdAt: appliedAt,
    })),
  };
}
