import { recordActivity } from "~/features/activity/record-activity.server";
import { findProfile, lockProfile } from "~/features/companies/profile/find-profile.server";
import { setReview } from "~/features/companies/profile/resubmit-company.server";
import { findOwner } from "~/features/companies/team/ownership.server";
import { redateOpenJobs } from "~/features/jobs/editing/publish-job.server";
import { mailFromAdmins } from "~/features/notifications/send-mail.server";
import { Conflict, found, invariant } from "~/lib/errors";
import { transaction } from "~/platform/db.server";

interface Approval {
  reason: string | null;
  /** The version of the profile that the admin read. */
  version?: number;
}

/** Makes a company public, with whatever it has prepared. A rejected one may be approved after all. */
export function approveCompany(
  adminId: string,
  id: string,
  { reason, version }: Approval,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const company = found(await lockProfile(id));
    if (company.review === "approved")
      throw new Conflict("This company has already been approved.");
    if (version !== undefined && version !== company.version) {
      throw new Conflict(
        "The company has just changed its profile. Close this box and read it again first.",
      );
    }

    await setReview(id, "approved", null);
    await redateOpenJobs(id, now);
    const { isPublic } = invariant(await findProfile(id), "the locked company");
    await recordActivity(adminId, "company.approved", id);
    await mailFromAdmins(await findOwner(id), {
      kind: "company-approved",
      subject: `${company.name} has been approved`,
      paragraphs: [
        isPublic
          ? "Your page is now public, with any jobs and stories that you have published."
          : "Your page will be public once its suspension is lifted.",
      ],
      quote: reason ?? undefined,
      action: { label: "Open your dashboard", path: "/dashboard" },
    });
  });
}

export function rejectCompany(adminId: string, id: string, reason: string): Promise<void> {
  return transaction(async () => {
    const company = found(await lockProfile(id));
    if (company.review !== "pending") {
      throw new Conflict(`This company has already been ${company.review}.`);
    }

    await setReview(id, "rejected", reason);
    await recordActivity(adminId, "company.rejected", id);
    await mailFromAdmins(await findOwner(id), {
      kind: "company-rejected",
      subject: `We could not approve ${company.name}`,
      paragraphs: [
        "Your page is not public yet. You can put things right and ask again from your dashboard. This is the reason:",
      ],
      quote: reason,
      action: { label: "Open your dashboard", path: "/dashboard" },
    });
  });
}
