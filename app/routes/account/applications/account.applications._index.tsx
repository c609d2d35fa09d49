import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { isChild } from "~/features/accounts/account";
import { guardianForm } from "~/features/applications/application-forms";
import { listBlocked, unblockCompany } from "~/features/applications/following/blocks.server";
import { listSent } from "~/features/applications/following/list-sent.server";
import { BlockedList, DraftList, SentList } from "~/features/applications/following/sent-lists";
import { NameGuardianForm } from "~/features/applications/guardians/guardian-fields";
import {
  nameGuardian,
  needsGuardian,
} from "~/features/applications/guardians/name-guardian.server";
import { discardDraft, listDrafts } from "~/features/applications/sending/drafts.server";
import { joinRoll, leaveOwnSchool } from "~/features/placements/change-school.server";
import { listOwnWithoutApplication } from "~/features/placements/list-placements.server";
import { OwnPlacements } from "~/features/placements/page/followed-lists";
import { listOffers } from "~/features/schools/joining/join-school.server";
import { OfferCards, OwnSchoolCard } from "~/features/schools/joining/school-cards";
import { findOwnSchool } from "~/features/schools/own-school.server";
import { formActions } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink } from "~/ui/links/link";

const to = "/account/applications";

export const handle = page({ title: "My applications" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const [applications, drafts, blocked, guardianNeeded, joined, offers] = await Promise.all([
    listSent(actor, parsePage(queryOf(args.request).get("page"))),
    listDrafts(actor, new Date()),
    listBlocked(actor),
    needsGuardian(actor),
    findOwnSchool(actor.id),
    listOffers(actor),
  ]);
  const placements = await listOwnWithoutApplication(actor, new Date());
  return {
    placements,
    isChild: isChild(actor),
    applications,
    drafts,
    blocked,
    guardianNeeded,
    joined,
    offers,
  };
}

export const action = formActions(requireActor, {
  discard: {
    schema: z.object({ jobId: field.id }),
    async run({ actor, value }) {
      await discardDraft(actor, value.jobId);
      return done(to, "Draft deleted");
    },
  },
  guardian: {
    schema: guardianForm,
    async run({ actor, value }) {
      await nameGuardian(actor, value.guardianEmail, new Date());
      return done(to, "Parent or teacher added");
    },
  },
  join: {
    schema: z.object({ pupilId: field.id }),
    async run({ actor, value }) {
      await joinRoll(actor, value.pupilId, new Date());
      return done(to, "You have joined your school");
    },
  },
  leave: {
    schema: field.noFields,
    async run({ actor }) {
      await leaveOwnSchool(actor, new Date());
      return done(
        to,
        "You have left the school",
        "Your teacher has come off any work experience that is not confirmed yet. If they were getting copies of its messages, those go to the parent that you named, or we ask you for another adult.",
      );
    },
  },
  unblock: {
    schema: z.object({ companyId: field.id }),
    async run({ actor, value }) {
      await unblockCompany(actor, value.companyId);
      return done(to, "Company unblocked");
    },
  },
});

export default function MyApplications(): ReactNode {
  const { placements, isChild, applications, drafts, blocked, guardianNeeded, joined, offers } =
    useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="My applications" />
      <NameGuardianForm needed={guardianNeeded} />
      <OfferCards offers={offers} />
      {applications.total > 0 && <SentList rows={applications.items} />}
      {applications.total + drafts.length + placements.length === 0 && (
        <EmptyState title="No applications yet" icon="briefcase">
          <p>When you apply for a job, you can follow it here.</p>
          <ButtonLink to="/careers">Find a job</ButtonLink>
        </EmptyState>
      )}
      <Pager page={applications} />
      <OwnPlacements placements={placements} canAdd={isChild} />
      <DraftList drafts={drafts} /> <OwnSchoolCard joined={joined} />
      <BlockedList companies={blocked} />
    </>
  );
}
