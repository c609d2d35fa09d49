import { type Actor, fullName } from "~/features/accounts/account";
import { sentBy, sentToCompany } from "~/features/applications/access.server";
import { publicCompany } from "~/features/companies/visibility.server";
import { imageFields } from "~/features/files/image-fields";
import { publicJob } from "~/features/jobs/visibility.server";
import { storedLinks } from "~/features/stories/find-story.server";
import { publicStory } from "~/features/stories/visibility.server";
import { formatDateTime } from "~/lib/dates";
import { couldBeIdentifier } from "~/lib/identifier";
import type { ImageRef } from "~/lib/image";
import { db, type Prisma } from "~/platform/db.server";
import type { Evidence, ReportSubject } from "./report";

export interface Reportable {
  subject: ReportSubject;
  id: string;
  /** Where the reporter saw it. */
  path: string;
  evidence: Evidence;
  pictures: ImageRef[];
}

type Found = Pick<Reportable, "path" | "evidence"> & { pictures?: (ImageRef | null)[] };
/** With a viewer, it finds only what they can see. */
type Finder = (id: string, viewer?: { actor: Actor | null; now: Date }) => Promise<Found | null>;

const personFields = {
  select: { id: true, firstName: true, lastName: true, email: true },
} as const;
const companyFields = {
  id: true,
  name: true,
  members: { where: { role: "owner" }, select: { account: personFields } },
} satisfies Prisma.CompanySelect;

type Person = Prisma.AccountGetPayload<typeof personFields>;

function evidenceOf(
  title: string,
  { id, name, members }: Prisma.CompanyGetPayload<{ select: typeof companyFields }>,
  author: Person | null,
  content: Record<string, string | (string | null)[] | null>,
): Evidence {
  const people = { Author: author, "Company's owner": members[0]?.account };
  return {
    title,
    company: { id, name },
    content: Object.entries(content)
      .map(([label, value]) => ({ label, text: [value].flat().filter(Boolean).join("\n") }))
      .filter(({ text }) => text),
    people: Object.entries(people).flatMap(([role, person]) =>
      person ? { role, id: person.id, name: fullName(person), email: person.email } : [],
    ),
  };
}

/** A profile or job has no author of its own, so the log says who last wrote in it. */
async function lastEditor(entityType: "company" | "job", entityId: string): Promise<Person | null> {
  const edits = ["created", "drafted", "published", "updated", "renamed"];
  const entry = await db().activity.findFirst({
    where: { entityType, entityId, action: { in: edits.map((edit) => `${entityType}.${edit}`) } },
    select: { actor: personFields },
    orderBy: { createdAt: "desc" },
  });
  return entry?.actor ?? null;
}

const findCompany: Finder = async (id, viewer) => {
  const company = await db().company.findUnique({
    where: { id, ...(viewer && publicCompany) },
    select: {
      ...companyFields,
      slug: true,
      tagline: true,
      description: true,
      skills: true,
      website: true,
      email: true,
      phone: true,
      address: true,
      town: true,
      postcode: true,
      logo: imageFields,
      hero: imageFields,
    },
  });
  if (!company) return null;
  return {
    path: `/company/${company.slug}`,
    pictures: [company.logo, company.hero],
    evidence: evidenceOf(company.name, company, await lastEditor("company", id), {
      Tagline: company.tagline,
      About: company.description,
      Skills: company.skills,
      Contact: [company.website, company.email, company.phone],
      Address: [company.address, company.town, company.postcode],
    }),
  };
};

const findJob: Finder = async (id, viewer) => {
  const job = await db().job.findUnique({
    where: { id, ...(viewer && publicJob) },
    select: {
      title: true,
      jobType: true,
      location: true,
      salary: true,
      description: true,
      requiredSkills: true,
      questions: true,
      applyUrl: true,
      company: { select: companyFields },
    },
  });
  if (!job) return null;
  return {
    path: `/job/${id}`,
    evidence: evidenceOf(job.title, job.company, await lastEditor("job", id), {
      "Type, place and pay": [job.jobType, job.location, job.salary],
      Description: job.description,
      Skills: job.requiredSkills,
      Questions: job.questions,
      "Link for applying": job.applyUrl,
    }),
  };
};

const findStory: Finder = async (id, viewer) => {
  const story = await db().story.findFirst({
    where: { id, ...(viewer && publicStory(viewer.now)) },
    select: {
      slug: true,
      title: true,
      excerpt: true,
      content: true,
      videoUrl: true,
      links: true,
      cover: imageFields,
      gallery: {
        select: { alt: true, url: true, file: imageFields },
        orderBy: { position: "asc" },
      },
      author: personFields,
      company: { select: companyFields },
    },
  });
  if (!story) return null;
  return {
    path: `/news/${story.slug}`,
    pictures: [story.cover, ...story.gallery.map(({ file }) => file)],
    evidence: evidenceOf(story.title, story.company, story.author, {
      Summary: story.excerpt,
      Story: story.content,
      Video: story.videoUrl,
      Gallery: story.gallery.flatMap(({ alt, url }) => [alt, url]),
      Links: storedLinks.parse(story.links).flatMap(({ label, url }) => [label ?? null, url]),
    }),
  };
};

/** Each side of an application can report what the other sent. */
function receivedBy(actor: Actor | null): Prisma.MessageWhereInput {
  if (!actor) return { OR: [] };
  const { membership } = actor;
  const asCompany = membership
    ? [{ fromEmployer: false, application: sentToCompany(membership.companyId) }]
    : [];
  return { OR: [{ fromEmployer: true, application: sentBy(actor) }, ...asCompany] };
}

const findMessage: Finder = async (id, viewer) => {
  const message = await db().message.findFirst({
    where: { id, ...(viewer && receivedBy(viewer.actor)) },
    select: {
      body: true,
      fromEmployer: true,
      createdAt: true,
      interviewAt: true,
      interviewPlace: true,
      applicationId: true,
      author: personFields,
      application: { select: { company: { select: companyFields } } },
    },
  });
  if (!message) return null;
  const { applicationId, application, fromEmployer, interviewAt } = message;
  const title = `A message ${fromEmployer ? "from" : "to"} ${application.company.name}`;
  const evidence = evidenceOf(title, application.company, message.author, {
    Sent: formatDateTime(message.createdAt),
    Message: message.body,
    Interview: [interviewAt && formatDateTime(interviewAt), message.interviewPlace],
  });
  return {
    path: `/${fromEmployer ? "account" : "dashboard"}/applications/${applicationId}`,
    evidence: { ...evidence, applicationId },
  };
};

const finders: Record<ReportSubject, Finder> = {
  company: findCompany,
  job: findJob,
  story: findStory,
  message: findMessage,
};

/** Something that this person can see, with all that a report would keep of it. */
export async function findReportable(
  { subject: named = "", id = "" }: { subject?: string; id?: string },
  reporter: Actor | null,
  now: Date,
): Promise<Reportable | null> {
  if (!Object.hasOwn(finders, named) || !couldBeIdentifier(id)) return null;
  return find(named as ReportSubject, id, { actor: reporter, now });
}

export function findEvenIfHidden(subject: ReportSubject, id: string): Promise<Reportable | null> {
  return find(subject, id);
}

async function find(
  subject: ReportSubject,
  id: string,
  viewer?: Parameters<Finder>[1],
): Promise<Reportable | null> {
  const thing = await finders[subject](id, viewer);
  if (!thing) return null;
  const pictures = thing.pictures?.filter((picture) => picture !== null) ?? [];
  return { ...thing, subject, id, pictures };
}
