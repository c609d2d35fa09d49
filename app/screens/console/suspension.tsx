import type { ReactNode } from "react";
import type { Suspendable } from "~/features/moderation/suspend.server";
import type { Href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { ActionButton } from "~/ui/form/submit";
import { ReasonField } from "./reason";
import { ActionLink } from "./record-parts";

export function SuspendOrRestore({ to, suspended }: { to: Href; suspended: boolean }): ReactNode {
  return suspended ? (
    <ActionButton id="restore" small>
      Restore
    </ActionButton>
  ) : (
    <ActionLink to={to}>Suspend</ActionLink>
  );
}

interface SuspendDialogProps {
  type: Suspendable;
  name: string;
  closeTo: Href;
  /** What suspending it does. */
  children: string;
}

export function SuspendDialog({ type, name, closeTo, children }: SuspendDialogProps): ReactNode {
  const reader = type === "account" ? "them" : "the company's owner, if it has one";
  return (
    <ConfirmDialog title={`Suspend ${name}?`} closeTo={closeTo} confirm={`Suspend ${type}`}>
      <p>{`${children} Nothing is deleted, and you can undo this at any time.`}</p>
      <ReasonField
        hint={`We email it to ${reader}, and other admins can see it. Leave it empty to send nothing.`}
        optional
      />
    </ConfirmDialog>
  );
}
