import { makeModal } from "~/ui/layout/make-modal";

export function makeDialogModal(): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog.dialog[open]");
  if (dialog) makeModal(dialog);
}

export function focusErrorSummary(): void {
  document.querySelector<HTMLElement>(".error-summary")?.focus();
}
