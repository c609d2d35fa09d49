/** The server sends a dialog already open. Only one opened by script traps focus and hears Escape. */
export function makeModal(dialog: HTMLDialogElement): void {
  if (dialog.matches(":modal")) return;
  const focused = document.activeElement;
  dialog.removeAttribute("open");
  dialog.showModal();
  // On a slow connection, somebody may be typing by the time that the script arrives.
  if (focused instanceof HTMLElement && dialog.contains(focused)) focused.focus();

  // A browser closes it regardless at a second Escape, even if the person has chosen to stay.
  dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
  // Escape follows the Close link, so that the address changes along with the view.
  dialog.addEventListener("cancel", (event) => {
    // A file input sends a bubbling "cancel" when its picker is dismissed.
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.querySelector<HTMLAnchorElement>(".dialog-close")?.click();
  });
}
