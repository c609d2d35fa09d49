import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { isChild, nameOrAddress } from "~/features/accounts/account";
import {
  accountStatus,
  accountTypeLabels,
  ageLabels,
} from "~/features/accounts/console/account-status";
import { changeAccountType } from "~/features/accounts/console/change-account-type.server";
import { findAccount } from "~/features/accounts/console/find-account.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import { href, withQuery } from "~/lib/href";
import { recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink } from "~/screens/console/record-parts";
import { SuspendOrRestore } from "~/screens/console/suspension";
import { Facts } from "~/ui/content/facts";
import { Stat } from "~/ui/content/stat";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { MailLink } from "~/ui/links/mail-link";

export const loader = recordPageLoader("account", findAccount);

export const handle = page<typeof loader>(({ record }) => ({ title: nameOrAddress(record) }));

export const action = formActions(requireAdmin, {
  restore: restoreHandler("account"),
  type: {
    schema: z.object({ intent: z.enum(["personal", "business"], "Press one of the buttons.") }),
    async run({ params: { id = "" }, actor, value }) {
      await changeAccountType(actor.id, id, value.intent);
      return done(href("/admin/profiles/:id", id), "Account type changed");
    },
  },
});

export default function Person(): ReactNode {
  const { record: person, ...history } = useLoaderData<typeof loader>();
  const { id, accountType, ageBand, membership } = person;
  const otherType = accountType === "personal" ? "business" : "personal";

  return (
    <RecordPage
      type="account"
      list="profiles"
      id={id}
      status={accountStatus(person)}
      {...history}
      actions={
        <>
          <ActionLink to={href("/admin/profiles/:id/email", id)}>Change email</ActionLink>
          {accountType === "personal" && (
            <ActionLink to={href("/admin/profiles/:id/age", id)}>Correct age</ActionLink>
          )}
          {!membership && !isChild(person) && (
            <ActionButton
              id="type"
              intent={otherType}
              variant="secondary"
              small
            >{`Make it a ${otherType} account`}</ActionButton>
          )}
          {(person.isAdmin || !isChild(person)) && (
            <ActionLink to={href("/admin/profiles/:id/admin", id)}>
              {person.isAdmin ? "Remove as admin" : "Make admin"}
            </ActionLink>
          )}
          <SuspendOrRestore to={href("/admin/profiles/:id/suspend", id)} of={person} />
          <ActionLink to={href("/admin/profiles/:id/delete", id)}>Delete</ActionLink>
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
        <Stat
          label="Applications sent"
          value={person._count.applications}
          to={withQuery("/admin/applications", { account: id })}
        />
      </div>
    </RecordPage>
  );
}
