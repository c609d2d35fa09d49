import { db } from "~/platform/db.server";

interface OwnThings {
  applications: number;
  drafts: number;
  files: number;
}

/** What would go with an account. Pictures that it uploaded for a company stay with the company. */
export async function countOwnThings(id: string): Promise<OwnThings> {
  const [applications, drafts, files] = await Promise.all([
    db().application.count({ where: { applicantId: id } }),
    db().applicationDraft.count({ where: { applicantId: id } }),
    db().storedFile.count({ where: { uploaderId: id, use: { in: ["cv", "photo"] } } }),
  ]);
  return { applications, drafts, files };
}
