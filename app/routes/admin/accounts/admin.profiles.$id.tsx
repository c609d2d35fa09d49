import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { isChild } from "~/features/accounts/account";
import { changeAccountType } from "~/features/accounts/console/change-account-type.server";
import { findPerson } from "~/features/accounts/console/find-account.server";
import { nameOrAddress, recordPath } from "~/features/moderation/record";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink, CountOf } from "~/screens/console/record-parts";
import { accountTypeLabels, ageLabels, personStanding } from "~/features/moderation/standing";
import { SuspendOrRestore } from "~/screens/console/suspension";
import { done, recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { formatDate } from "~/lib/dates";
import { Facts } from "~/ui/content/facts";
import { ActionButton } from "~/ui/form/submit";
import { MailLink } from "~/ui/links/mail-link";
import { page } from "~/ui/layout/page";

export const loader = recordPageLoader("account", findPerson);

export const handle = page<typeof loader>(({ record }) => ({ title: nameOrAddress(record) }));

export const action = formActions(requireAdmin, {
  restore: restoreHandler("account"),
  type: {
    schema: z.object({ intent: z.enum(["personal", "business"], "Press one of the buttons.") }),
    async run({ params: { id = "" }, actor, value }) {
      await changeAccountType(actor.id, id, value.intent);
      return done(recordPath("account", id), "Account type changed");
    },
  },
});

export default function Person(): ReactNode {
  const { record: person, activity, suspendedFor } = useLoaderData<typeof loader>();
  const { id, accountType, ageBand, membership } = person;
  const path = recordPath("account", id);
  const otherType = accountType === "personal" ? "business" : "personal";

  return (
    <>
      <RecordPage
        type="account"
        id={id}
        title={nameOrAddress(person)}
        standing={personStanding(person)}
        activity={activity}
        suspendedFor={suspendedFor}
        actions={
          <>
            <ActionLink to={`${path}/email`}>Change email</ActionLink>
            {!membership && !isChild(person) && (
              <ActionButton
                id="type"
                intent={otherType}
                variant="secondary"
                small
              >{`Make it a ${otherType} account`}</ActionButton>
            )}
            {(person.isAdmin || !isChild(person)) && (
              <ActionLink to={`${path}/admin`}>
                {person.isAdmin ? "Remove as admin" : "Make admin"}
              </ActionLink>
            )}
            <SuspendOrRestore type="account" id={id} suspended={person.suspendedAt !== null} />
            <ActionLink to={`${path}/delete`}>Delete</ActionLink>
          </>
        }
      >
        <section className="card stack">
          <h2>Profile</h2>
          <Facts
            items={[
              { label: "Email", value: <MailLink address={person.email} /> },
              { label: "Display name", value: person.displayName },
              { label: "Account type", value: accountTypeLabels[accountType] },
              { label: "Age", value: ageBand ? ageLabels[ageBand] : "Not given" },
              {
                label: membership?.role === "owner" ? "Owns" : "Works at",
                value: membership && <CompanyLink company={membership.company} />,
              },
              { label: "Joined", value: formatDate(person.createdAt) },
            ]}
          />
        </section>
        <div className="stats">
          <CountOf
            label="Applications sent"
            value={person._count.applications}
            list="application"
            scope={{ account: id }}
          />
        </div>
      </RecordPage>
      <Outlet />
    </>
  );
}
