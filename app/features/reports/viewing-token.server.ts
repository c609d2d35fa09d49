import type { Actor } from "~/features/accounts/account";
import { randomToken, sign, unsign } from "~/platform/tokens.server";
import { findReportable, type Reportable } from "./find-reportable.server";
import type { Evidence } from "./report";

// A thing can be hidden or deleted while a report of it is being typed, even by its author. So the
// form carries proof of what its reader was shown.

type Seen = Pick<Reportable, "subject" | "id" | "path"> & Pick<Evidence, "title" | "company">;

const purposeFor = (reader: Actor | null): string => `report:${reader?.id ?? ""}`;

/** It differs for each showing, so it also tells one person's form from another's. */
export function viewingToken(
  { subject, id, path, evidence: { title, company } }: Reportable,
  reader: Actor | null,
): string {
  const seen: Seen = { subject, id, path, title, company };
  return sign(
    purposeFor(reader),
    `${Buffer.from(JSON.stringify(seen)).toString("base64url")}.${randomToken()}`,
  );
}

/** What a report keeps of something that its sender can no longer see. */
export async function findByViewingToken(
  proof: string | null,
  reader: Actor | null,
): Promise<Reportable | null> {
  const [encoded] = unsign(purposeFor(reader), proof ?? "")?.split(".") ?? [];
  if (!encoded) return null;
  const { title, company, ...seen } = JSON.parse(
    Buffer.from(encoded, "base64url").toString(),
  ) as Seen;
  const content = [
    { label: "No copy", text: "It was deleted while this report was being written." },
  ];
  const gone = { ...seen, pictures: [], evidence: { title, company, content, people: [] } };
  return (await findReportable(seen, undefined)) ?? gone;
}
