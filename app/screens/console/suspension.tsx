import type { ReactNode } from "react";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { ActionButton } from "~/ui/form/submit";
import { ReasonField } from "./reason";
import { recordPath, type Suspendable } from "~/features/moderation/record";
import { ActionLink } from "./record-parts";

const effects: Record<Suspendable, string> = {
  account:
    "They are signed out everywhere, and cannot sign in. If they belong to a company, its page and jobs stay up unless you suspend that too.",
  company:
    "Its page, jobs and stories are hidden, and its team loses access to applicants at once.",
  job: "It is hidden from the public, and nobody can apply. The company can still read applications that were already sent.",
  story: "It is unpublished, and the company cannot put it back.",
};

interface SuspensionProps {
  type: Suspendable;
  id: string;
}

export function SuspendOrRestore(props: SuspensionProps & { suspended: boolean }): ReactNode {
  return props.suspended ? (
    <ActionButton id="restore" small>
      Restore
    </ActionButton>
  ) : (
    <ActionLink to={`${recordPath(props.type, props.id)}/suspend`}>Suspend</ActionLink>
  );
}

export function SuspendDialog({ type, id, name }: SuspensionProps & { name: string }): ReactNode {
  const reader = type === "account" ? "them" : "the company's owner, if it has one";
  return (
    <ConfirmDialog
      title={`Suspend ${name}?`}
      closeTo={recordPath(type, id)}
      confirm={`Suspend ${type}`}
    >
      <p>{`${effects[type]} Nothing is deleted, and you can undo this at any time.`}</p>
      <ReasonField
        hint={`We email it to ${reader}, and other admins can see it. Leave it empty to send nothing.`}
        optional
      />
    </ConfirmDialog>
  );
}
