import { recordActivity } from "~/features/activity/record-activity.server";
import { canBeOwned } from "~/features/companies/company";
import { lockProfile } from "~/features/companies/profile/find-profile.server";
import { findOwner } from "~/features/companies/team/ownership.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Conflict, found } from "~/lib/errors";
import { href } from "~/lib/href";
import { transaction } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { retention } from "~/lib/retention";
import { site } from "~/site";
import { claimObstacleMessages } from "../claim";
import { issueOwnerInvitation } from "./owner-invitation.server";

/** Tells a company that it has a page. A member's invitation is the admin's approval of that address. */
export function inviteToClaim(
  adminId: string,
  id: string,
  email: string,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const { name, slug, isPublic, origin } = found(await lockProfile(id));
    if (!canBeOwned({ origin })) throw new Conflict(claimObstacleMessages.unclaimable);
    if (await findOwner(id)) throw new Conflict("This company has an owner already.");
    if (!isPublic) {
      throw new Conflict("This page is not public, so the invitation's links would not work.");
    }

    const { operatorName, contactEmail } = settings();
    // Anybody can put a name on an advert, so a page that a source made needs an ordinary claim.
    const welcome = origin === "member" && (await issueOwnerInvitation(id, email, now));
    await sendMail({
      to: email,
      kind: "claim-invitation",
      subject: `${name} has a page on ${site.name}`,
      paragraphs: [
        `${operatorName} runs ${site.name}, which shows young people the companies near them. We have made a page for ${name}.`,
        "Claim it to correct the details, post jobs and share your news. It is free. There is no password: you sign in with your work email address.",
        "If you would rather not have a page, reply to this email or use the link below, and we will remove it.",
      ],
      links: [
        { label: "See the page", path: href("/company/:slug", slug) },
        { label: "Ask us to remove the page", path: "/contact" },
      ],
      action: { label: "Claim your page", path: welcome || href("/company/:slug/claim", slug) },
      footnote: welcome
        ? `The button signs you in as ${email}, once, within ${retention.ownerInvitationDays} days. Do not forward this email: a colleague can claim the page from the page itself.`
        : undefined,
      replyTo: contactEmail,
    });
    await recordActivity(adminId, "company.invited_to_claim", id);
  });
}
