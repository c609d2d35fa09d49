import type { ReactNode } from "react";
import type { Suspendable } from "~/features/moderation/suspend.server";
import type { Href } from "~/lib/href";
import type { MaybeSuspended } from "~/ui/content/status-label";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { ActionButton } from "~/ui/form/submit";
import { ReasonField } from "./reason";
import { ActionLink } from "./record-parts";

export function SuspendOrRestore({ to, of }: { to: Href; of: MaybeSuspended }): ReactNode {
  return of.suspendedAt ? (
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

  /** What suspending it does. */
  children: string;
}

export function SuspendDialog({ type, name, children }: SuspendDialogProps): ReactNode {
  const reader = type === "account" ? "them" : "the company's owner, if it has one";
  return (
    <ConfirmDialog title={`Suspend ${name}?`} confirm={`Suspend ${type}`}>
      <p>{`${children} Nothing is deleted, and you can undo this at any time.`}</p>
      <ReasonField
        hint={`We email it to ${reader}, and other admins can see it. Leave it empty to send nothing.`}
        optional
      />
    </ConfirmDialog>
  );
}
