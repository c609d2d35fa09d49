import { fullName } from "~/features/accounts/account";
import { addressedKinds } from "~/features/notifications/mail";
import { forgetMailWhere } from "~/features/notifications/outbox/purge-outbox.server";
import { Prisma } from "~/platform/db.server";
import type { Leaver } from "./leaver.server";

// The outbox keeps a message's words until it is delivered, and the demo's keeps them for good.

/** Leaving must not stop a report from reaching the safeguarding address. */
const notReport = Prisma.sql`kind NOT LIKE 'report%'`;

const isSettled = Prisma.sql`coalesce(sent_at, failed_at) IS NOT NULL`;

/** Matches the text, but not inside a longer name or address. */
function says(text: string): Prisma.Sql {
  const literal = text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
  return Prisma.sql`content->>'text' ~* ${`(?<![\\w.+-])${literal}(?![\\w@-]|\\.\\w)`}`;
}

async function forgetMailTo({ email, emailChange, claims }: Leaver): Promise<void> {
  // A parent who leaves must still get their child's copies, and the operator its reports. The other
  // addresses may be somebody else's too, so only the mail that this person caused goes.
  await forgetMailWhere(Prisma.sql`
    recipient = ${email}::citext AND (sent_at IS NOT NULL OR kind <> ALL(${addressedKinds.byOthers}))
    OR recipient = ANY(${claims.map((claim) => claim.email)}::citext[]) AND kind LIKE 'claim%'
    OR recipient = ${emailChange?.email ?? ""}::citext AND kind = 'email-change'`);
}

/** Call it before anything else, so that word of what their leaving cancels is still sent. */
export async function forgetMailAbout({ id }: Leaver): Promise<void> {
  await forgetMailWhere(Prisma.sql`${id} = ANY(person_ids)`);
}

/** The adult may stand for a whole class, so only this pupil's copies go. */
async function forgetGuardianCopies({ firstName, applications }: Leaver): Promise<void> {
  const guardians = applications.flatMap(({ guardianEmail }) => guardianEmail ?? []);
  await forgetMailWhere(Prisma.sql`
    recipient = ANY(${guardians}::citext[]) AND ${isSettled} AND (
      content IS NULL OR content->>'subject' LIKE 'Copy:%' AND (
        ${says(`${firstName} has applied to`)}
        OR NOT EXISTS (SELECT 1 FROM applications WHERE guardian_email = recipient)
      )
    )`);
}

async function forgetQuotes({ messages }: Leaver): Promise<void> {
  const quotes = messages.flatMap(({ body, application: { applicant, guardianEmail } }) =>
    [applicant.email, guardianEmail].flatMap((reader) =>
      reader && body ? { reader, words: `${body.replace(/^/gm, "> ")}\n` } : [],
    ),
  );
  await forgetMailWhere(Prisma.sql`EXISTS (
    SELECT 1 FROM jsonb_to_recordset(${JSON.stringify(quotes)}::jsonb) AS q(reader citext, words text)
    WHERE recipient = reader AND strpos(content->>'text', words) > 0 AND ${notReport}
  )`);
}

async function forgetMentions(leaver: Leaver): Promise<void> {
  const { email, firstName, lastName } = leaver;

  // A name can be anybody's, and the operator's address is in every message, so a mention never
  // stops mail that is on its way. Delivering it wipes it.
  const names = firstName && lastName ? [email, fullName(leaver)] : [email];
  await forgetMailWhere(Prisma.sql`
    ${notReport} AND ${isSettled}
    AND (content->>'replyTo' = ${email} OR ${Prisma.join(names.map(says), " OR ")})`);
}

/** Deletes mail to, from or about somebody. Call it once their applications have gone. */
export async function forgetMail(leaver: Leaver): Promise<void> {
  await forgetMailTo(leaver);
  await forgetGuardianCopies(leaver);
  await forgetQuotes(leaver);
  await forgetMentions(leaver);
}
