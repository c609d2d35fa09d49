import { recordActivity } from "~/features/activity/record-activity.server";
import { forgetInterest } from "~/features/alerts/own-alerts.server";
import { deleteDrafts } from "~/features/applications/sending/drafts.server";
import { deleteClaims } from "~/features/claims/decide-claim.server";
import type { Editor } from "~/features/companies/company";
import { lockProfile } from "~/features/companies/profile/find-profile.server";
import { disbandTeam } from "~/features/companies/team/leave-team.server";
import { callOffRequests } from "~/features/encounters/requests/answer-request.server";
import { deleteApplications } from "~/features/hiring/delete-applications.server";
import { endPlacements } from "~/features/placements/end-placement.server";
import { publishedKinds } from "~/features/published/kinds.server";
import { Forbidden, found } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";

const longEnoughForThousandsMs = 60_000;

/** Takes a company off the site for good, at its owner's wish or an admin's. */
export function deleteCompany(editor: Editor, now: Date): Promise<void> {
  const { companyId } = editor;
  return transaction(async () => {
    const { name } = found(await lockProfile(companyId));
    await refuseUnlessOwnerOrAdmin(editor);

    for (const kind of Object.values(publishedKinds)) await kind.withdraw(companyId, now);
    await deleteClaims(editor.id, companyId, now);
    await forgetInterest(companyId);
    const applications = await deleteApplications({ companyId }, { tellApplicants: true });
    await endPlacements({ companyId }, "The company has left this site.", now);
    await deleteDrafts({ job: { companyId } });
    await callOffRequests({ companyId }, "The company is no longer on the site.", now);
    await disbandTeam(companyId, name);
    await recordActivity(editor.id, "company.deleted", companyId, { applications });
  }, longEnoughForThousandsMs);
}

async function refuseUnlessOwnerOrAdmin({ id, companyId }: Editor): Promise<void> {
  const allowed = await db().account.count({
    where: { id, OR: [{ isAdmin: true }, { membership: { companyId, role: "owner" } }] },
  });
  if (!allowed) throw new Forbidden("Only the owner can delete the company.");
}
