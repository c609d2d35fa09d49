import { placementDates } from "~/features/jobs/advert";
import { workExperience } from "~/features/jobs/job";
import type { CalendarEvent } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { withQuery } from "~/lib/href";
import { db } from "~/platform/db.server";
import type { Placement } from "./load-placement.server";
import { canOfferAgain, describeStep, nextSteps } from "./placement";
import { everyone, hasBlocked, tell, type PlacementNews } from "./tell-everyone.server";

export interface Ending {
  /** It cannot simply be offered again, and its page may be about to go. */
  isFinal?: boolean;
  /** For a company that must not be warned of its suspension. */
  keepFromCompany?: boolean;
}

/** Everybody who expects the pupil hears why, and what they can do next. */
export async function tellItIsOff(
  placement: Placement,
  reason: string,
  event: CalendarEvent | undefined,
  { isFinal, keepFromCompany }: Ending,
): Promise<void> {
  const { company, terms, names, status } = placement;
  const canReturn = !isFinal && canOfferAgain({ stage: "cancelled", status });
  const write: PlacementNews = (pupil, reader) => {
    const news = { subject: `Cancelled: work experience at ${company.name}`, event };
    const lost = `${pupil} no longer has this placement${terms ? `, for ${placementDates(terms)}` : ""}`;
    if (reader === "employer") {
      const next = canReturn
        ? "If a change would make it work, you can offer it again from its page."
        : "The place is free for somebody else.";
      const paragraphs = [`${lost}, so do not expect them.`, reason, next];
      return { ...news, paragraphs, ...(!canReturn && { action: undefined }) };
    }
    const next = canReturn
      ? `${company.name} can offer it again, so tell them if a change would make it work. Or look for another place.`
      : "There may still be time to find another place.";
    return {
      ...news,
      paragraphs: [`${lost}, and should not go.`, reason, next],
      action: {
        label: "Find other work experience",
        path: withQuery("/careers", { type: workExperience }),
      },
    };
  };
  await tell(placement, everyone, write);

  if (keepFromCompany || !(hasBlocked(placement) || company.suspendedAt)) return;
  // This team can no longer open the application, so it needs a name to know whom not to expect.
  const news = write(names.firstName, "employer");
  const team = await db().membership.findMany({
    where: { companyId: company.id },
    select: { accountId: true },
  });
  for (const { accountId } of team)
    await notify(accountId, { ...news, kind: "placement", summary: news.subject, essential: true });
}

/** For one that was confirmed, until an adult's agreement stopped counting. */
export function tellToWait(placement: Placement, event: CalendarEvent): Promise<void> {
  const { company, steps, names } = placement;
  return tell(placement, everyone, (pupil) => ({
    subject: `No longer confirmed: work experience at ${company.name}`,
    paragraphs: [
      `${pupil} should not go until a parent's or teacher's agreement is in place again.`,
      ...nextSteps(steps).map(
        (step) => `Next: ${describeStep(step, { ...names, firstName: pupil })}.`,
      ),
    ],
    event,
  }));
}
