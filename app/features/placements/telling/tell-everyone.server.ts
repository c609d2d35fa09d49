import { isAmong } from "~/features/applications/guardians/guardian";
import { copyToGuardian, type News } from "~/features/applications/tell.server";
import { notify } from "~/features/notifications/notify.server";
import { findRecipient } from "~/features/notifications/outbox/forward-mail.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { href } from "~/lib/href";
import { transaction, type Prisma } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { hostLinkTo } from "../family/host-link.server";
import { loadPlacements, type Placement } from "../load-placement.server";
import { adultNames, type Adult, type Party } from "../placement";
import { describeStep, namesOf, nextSteps } from "../steps";

/** Written about the pupil and not to them, so that it suits every reader. An applicant is not named to the team. */
export type PlacementNews = (pupil: string, reader: Reader) => Omit<News, "kind">;

export type Reader = Party | "copied";

export const everyone: Reader[] = ["pupil", "parent", "teacher", "copied", "employer"];

/** A subject: "Confirmed: work experience at Acme". */
export function about(news: string, { host }: Placement): string {
  return `${news}: work experience at ${host.name}`;
}

/** "Next: Sam accepts it." */
export function nextLines(placement: Placement, pupil: string, only?: Party): string[] {
  return nextSteps(placement.steps)
    .filter(({ party }) => !only || party === only)
    .map((step) => `Next: ${describeStep(step, { ...namesOf(placement), firstName: pupil })}.`);
}

/** The pupil or their school typed the address, and so is the one who can mend it. */
export const tellOfUnreachedAdult = defineTask<{ mailId: string }>(
  "placement-adult-bounced",
  ({ mailId }) =>
    transaction(async () => {
      const email = await findRecipient(mailId);
      if (!email) return;
      const where: Prisma.PlacementWhereInput = {
        OR: [{ teacherEmail: email }, { parentEmail: email }, { hostEmail: email }],
        state: { notIn: ["ended", "completed", "cancelled"] },
      };
      for (const placement of await loadPlacements({ where }, new Date())) {
        const { id, host, pupil, adults, hasSchool, foundByFamily } = placement;
        const path = href(
          foundByFamily ? "/placements/:id/addresses" : "/placements/:id/adults",
          id,
        );
        const menders = [
          { to: pupil.account?.email, whose: "your" },
          { to: hasSchool && adults.teacher, whose: `${pupil.fullName}'s` },
        ];
        for (const { to, whose } of menders) {
          if (!to || isAmong(to, [email])) continue;
          await sendMail({
            to,
            kind: "placement",
            subject: `Check an address for ${whose} work experience`,
            paragraphs: [`Our email to ${email} about ${host.name} did not get through.`],
            action: { label: "Correct the address", path },
          });
        }
      }
    }),
);

/** Mail that is still waiting goes when the account that it is about does. */
function pupilIds({ pupil }: Placement): string[] {
  return pupil.account ? [pupil.account.id] : [];
}

export function mailAdult(
  to: string,
  placement: Placement,
  party: Adult,
  news: Omit<News, "kind">,
): Promise<void> {
  const { pupil, roll, foundByFamily } = placement;
  const why =
    roll && party === "teacher"
      ? `${pupil.fullName} is a pupil at ${roll.school}.`
      : roll && foundByFamily
        ? `${roll.school} has this address for ${pupil.fullName}'s ${adultNames[party]}.`
        : `${pupil.fullName} named you as their ${adultNames[party]}.`;
  return sendMail({
    action: { label: "Open the placement", path: href("/placements/:id", placement.id) },
    footnote: `${why} Sign in with this address: there is no password. If you do not know them, you need not do anything.`,
    ...news,
    to,
    kind: "placement-adult",
    personIds: [...pupilIds(placement), ...(news.personIds ?? [])],
    onFailure: tellOfUnreachedAdult,
  });
}

/** For a host that is not a member. Only a mail that asks it for something signs it in. */
function mailHost(to: string, placement: Placement, news: News): Promise<void> {
  const isAsked = nextSteps(placement.steps).some(({ party }) => party === "employer");
  const link = news.action &&
    isAsked && { ...news.action, path: hostLinkTo(placement, new Date()) };
  return sendMail({
    ...news,
    action: link || news.action,
    footnote:
      "We were given this address for your firm. There is nothing to sign up for, and nothing is made public. If this is not for you, you need not do anything.",
    to,
    kind: "placement-adult",
    personIds: pupilIds(placement),
    onFailure: tellOfUnreachedAdult,
  });
}

/** Each reader gets it once, whatever emails they have turned off. */
export async function tell(
  placement: Placement,
  readers: readonly Reader[],
  write: PlacementNews,
): Promise<void> {
  const { id, pupil, host, adults, unnamed, application } = placement;
  const common = {
    kind: "placement",
    action: { label: "Open the placement", path: href("/placements/:id", id) },
  };
  const newsFor = (reader: Reader): News => ({
    ...common,
    ...write(
      reader === "employer" && !placement.foundByFamily ? "Your applicant" : pupil.fullName,
      reader,
    ),
  });
  const notifyOf = (accountId: string, news: News & { aboutId?: string }): Promise<void> =>
    notify(accountId, { ...news, summary: news.subject, essential: true });
  if (readers.includes("pupil") && pupil.account)
    await notifyOf(pupil.account.id, newsFor("pupil"));

  const told: string[] = [];
  for (const party of ["parent", "teacher"] as const) {
    const email = adults[party];
    if (!email || !readers.includes(party) || unnamed.includes(party)) continue;
    await mailAdult(email, placement, party, newsFor(party));
    told.push(email);
  }
  if (readers.includes("copied") && application && adults.copied && !isAmong(adults.copied, told))
    await copyToGuardian(application, newsFor("copied"));

  if (!readers.includes("employer") || host.isShutOut) return;
  if (host.contact) await mailHost(host.contact.email, placement, newsFor("employer"));
  for (const accountId of host.team)
    await notifyOf(accountId, { ...newsFor("employer"), aboutId: id });
}
