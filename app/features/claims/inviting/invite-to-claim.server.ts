import { recordActivity } from "~/features/activity/record-activity.server";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { standIn } from "~/features/companies/team/ownership.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found, Refusal } from "~/lib/errors";
import { href } from "~/lib/href";
import { transaction } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { site } from "~/site";

/** Tells a company that it has a page, which it can claim or have removed. */
export function inviteToClaim(adminId: string, id: string, email: string): Promise<void> {
  return transaction(async () => {
    await standIn(adminId, id);
    const { name, slug, isPublic } = found(await findProfile(id));
    if (!isPublic) {
      throw new Refusal("This page is not public, so the invitation's links would not work.", {
        status: 409,
      });
    }

    const { operatorName, contactEmail } = settings();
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
      action: { label: "Claim your page", path: href("/company/:slug/claim", slug) },
      replyTo: contactEmail,
    });
    await recordActivity(adminId, "company.invited_to_claim", id);
  });
}
