import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { workExperience } from "~/features/jobs/job";
import type { Mail } from "~/features/notifications/mail";
import { sendMail } from "~/features/notifications/send-mail.server";
import { remindAll } from "~/features/placements/remind.server";
import { onRoll } from "~/features/schools/roll.server";
import { londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { withQuery } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { db, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { choosePupils, type BoardFilter } from "./board-filter";
import { atStage, readRoll, type BoardPupil } from "./read-board.server";
import { needsPlace } from "./stages";

/** More than the largest year group, so that the whole school is never mailed by mistake. */
const mostAtOnce = 400;

/** Its key holds the day, so it only has to outlast one. */
const dailyLimit = { name: "no-place-reminders", points: 1, seconds: 25 * 60 * 60 };

const placesOnOffer = withQuery("/careers", { type: workExperience });

export interface Reminder {
  pupil: BoardPupil;
  /** The placement that waits for them. Without one, the pupil has no place. */
  placementId: string | null;
  /** Null if there is no address to write to. */
  reader: "pupil" | "parent" | "employer" | null;
  /** For a pupil with no place. */
  address?: { to: string; accountId: string | null };
}

/** What "Remind these" would send. Staff are never reminded. */
export async function planReminders(
  schoolId: string,
  filter: BoardFilter,
  now: Date,
): Promise<Reminder[]> {
  const { pupils } = await readRoll(schoolId, now);
  const rows = await db().pupil.findMany({
    where: onRoll(schoolId),
    select: {
      id: true,
      email: true,
      parentEmail: true,
      account: { select: { id: true, email: true, suspendedAt: true } },
    },
  });
  const contacts = new Map(rows.map((row) => [row.id, row]));

  return atStage(choosePupils(pupils, filter), filter.stage).flatMap((pupil): Reminder[] => {
    if (needsPlace(pupil.stage)) {
      const { account, email, parentEmail } = contacts.get(pupil.id) ?? {};
      const own = account?.suspendedAt ? null : (account?.email ?? email);
      const to = own ?? parentEmail;
      if (!to) return [{ pupil, placementId: null, reader: null }];
      const address = { to, accountId: account?.id ?? null };
      return [{ pupil, placementId: null, reader: own ? "pupil" : "parent", address }];
    }
    const [placement] = pupil.current;
    if (!placement?.next) return [];
    const { party, hasAddress } = placement.next;
    if (party === "teacher") return [];
    return [{ pupil, placementId: placement.id, reader: hasAddress ? party : null }];
  });
}

/** Why these should not be sent together, if they should not. Most years are not looking for a place. */
export function obstacleToReminding(planned: Reminder[]): string | null {
  const reminders = planned.filter(({ reader }) => reader);
  if (reminders.length > mostAtOnce)
    return `That would be ${plural(reminders.length, "email")}, and you can send ${mostAtOnce} at once.`;
  const years = new Set(reminders.flatMap(({ address, pupil }) => (address && pupil.year) ?? []));
  return years.size > 1
    ? `That would tell pupils in ${years.size} year groups that they have no place.`
    : null;
}

function noPlaceMail(
  { school, email }: Staff,
  { pupil, reader }: Reminder,
): Omit<Mail, "to" | "kind"> {
  const common = {
    replyTo: email,
    footnote: `${school.name} asked us to send this. A reply goes to ${email}.`,
  };
  if (reader === "parent") {
    return {
      ...common,
      subject: `${pupil.firstName} has no work experience place yet`,
      paragraphs: [
        `${school.name} has no work experience on record for ${pupil.name}.`,
        "If you have found a place, reply with the employer's name, a contact, their email address and the dates. If not, local employers offer places here.",
      ],
      action: { label: "Find work experience", path: placesOnOffer },
    };
  }
  return {
    ...common,
    subject: "You have no work experience place yet",
    paragraphs: [
      `${pupil.firstName}, ${school.name} has no work experience on record for you.`,
      "If you or your family have found a place, tell us where. Sign in with this address: there is no password.",
    ],
    links: [{ label: "Still looking? See what local employers offer", path: placesOnOffer }],
    action: { label: "I have found a place", path: "/placements/new" },
  };
}

export interface Reminded {
  sent: number;
  /** They have had one today, or no longer have a step to take. */
  skipped: number;
  unreached: number;
}

export function remindThese(staff: Staff, filter: BoardFilter, now: Date): Promise<Reminded> {
  return transaction(async () => {
    const planned = await planReminders(staff.schoolId, filter, now);
    const reminders = planned.filter(({ reader }) => reader);
    const obstacle = obstacleToReminding(planned);
    if (obstacle) throw new UserError(`${obstacle} Choose a year or a group on the board first.`);
    const waiting = reminders.flatMap(({ placementId }) => placementId ?? []);
    const asked = await remindAll(staff, waiting, now);
    let count = 0;
    for (const reminder of reminders) {
      const { address, pupil } = reminder;
      if (!address || !(await withinLimit(dailyLimit, `${pupil.id} ${londonDay(now)}`))) continue;
      await sendMail({
        ...noPlaceMail(staff, reminder),
        to: address.to,
        kind: "school-reminder",
        personIds: address.accountId ? [address.accountId] : [],
      });
      count += 1;
    }
    if (count > 0)
      await recordActivity(staff.id, "school.unplaced_reminded", staff.schoolId, { count });
    const sent = asked.sent + count;
    return { sent, skipped: reminders.length - sent, unreached: planned.length - reminders.length };
  });
}
