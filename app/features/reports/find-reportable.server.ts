import { fullName, personFields, type Actor } from "~/features/accounts/account";
import { sentBy, sentToCompany } from "~/features/applications/access.server";
import {
  publisher,
  type PublishedCopy,
  type PublishedType,
} from "~/features/companies/published-kind";
import { ownerOf } from "~/features/companies/team/ownership.server";
import { isPublishedType, publishedKinds } from "~/features/published/kinds.server";
import { formatDateTime } from "~/lib/dates";
import { href, type Href } from "~/lib/href";
import type { ImageRef } from "~/lib/image";
import { db, type Prisma } from "~/platform/db.server";
import type { Evidence, ReportSubject } from "./report";

export interface Reportable {
  subject: ReportSubject;
  id: string;
  /** Where the reporter saw it. */
  path: Href;
  evidence: Evidence;
  pictures: ImageRef[];
}

/** With one of these, only what that person can see is found. */
type Viewing = { actor: Actor | null; now: Date } | undefined;

async function evidenceOf(
  { title, company }: Pick<Evidence, "title" | "company">,
  { content, authorId }: PublishedCopy,
): Promise<Evidence> {
  const author = authorId && { id: authorId };
  const roles = { Author: author, "Company's owner": ownerOf({ id: company.id }) };
  const people: Evidence["people"] = [];
  for (const [role, where] of Object.entries(roles)) {
    const one = where && (await db().account.findFirst({ where, select: personFields }));
    if (one) people.push({ role, id: one.id, name: fullName(one), email: one.email });
  }
  return {
    title,
    company: { id: company.id, name: company.name },
    content: Object.entries(content)
      .map(([label, value]) => ({ label, text: [value].flat().filter(Boolean).join("\n") }))
      .filter(({ text }) => text),
    people,
  };
}

async function lastEditor(
  entityType: PublishedType,
  entityId: string,
): Promise<string | null | undefined> {
  const edits = ["created", "drafted", "published", "updated", "renamed"];
  const entry = await db().activity.findFirst({
    where: { entityType, entityId, action: { in: edits.map((edit) => `${entityType}.${edit}`) } },
    select: { actorId: true },
    orderBy: { createdAt: "desc" },
  });
  return entry?.actorId;
}

async function findPublishedThing(
  subject: PublishedType,
  id: string,
  viewing: Viewing,
): Promise<Reportable | null> {
  const kind = publishedKinds[subject];
  const [record] = await kind.find({
    ids: [id],
    only: viewing && { state: "public", now: viewing.now },
  });
  if (!record) return null;
  const copy = await kind.copy(id);
  const authorId = copy.authorId === undefined ? await lastEditor(subject, id) : copy.authorId;
  const pictures = copy.pictures?.filter((picture) => picture !== null) ?? [];
  return {
    subject,
    id,
    path: record.path,
    pictures,
    evidence: await evidenceOf(record, { ...copy, authorId }),
  };
}

/** Each side of an application can report what the other sent. */
function receivedBy(actor: Actor | null): Prisma.MessageWhereInput {
  if (!actor) return { OR: [] };
  const { membership } = actor;
  const asCompany = membership
    ? [{ fromEmployer: false, application: sentToCompany(membership.companyId) }]
    : [];
  return { OR: [{ fromEmployer: true, application: sentBy(actor) }, ...asCompany] };
}

async function findMessage(id: string, viewing: Viewing): Promise<Reportable | null> {
  const message = await db().message.findFirst({
    where: { id, ...(viewing && receivedBy(viewing.actor)) },
    include: { application: { select: { company: publisher } } },
  });
  if (!message) return null;

  const { applicationId, application, authorId, fromEmployer, interviewAt } = message;
  const title = `A message ${fromEmployer ? "from" : "to"} ${application.company.name}`;
  const content = {
    Sent: formatDateTime(message.createdAt),
    Message: message.body,
    Interview: [interviewAt && formatDateTime(interviewAt), message.interviewPlace],
  };
  return {
    subject: "message",
    id,
    path: href(
      fromEmployer ? "/account/applications/:id" : "/dashboard/applications/:id",
      applicationId,
    ),
    pictures: [],
    evidence: {
      ...(await evidenceOf({ title, ...application }, { content, authorId })),
      applicationId,
    },
  };
}

/** Something that can be reported, with all that a report would keep of it. */
export async function findReportable(
  { subject = "", id = "" }: { subject?: string; id?: string },
  viewing: Viewing,
): Promise<Reportable | null> {
  if (isPublishedType(subject)) return findPublishedThing(subject, id, viewing);
  return subject === "message" ? findMessage(id, viewing) : null;
}
