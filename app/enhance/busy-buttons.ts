import { delegate } from "./delegate";

/** While a form is on its way, the button that sent it shows its `data-busy` label. */
export function showBusyButtons(): void {
  delegate("submit", "form", (_form, { submitter: button, defaultPrevented }) => {
    const busyLabel = button?.dataset.busy;
    if (!button || !busyLabel || defaultPrevented || button.ariaDisabled) return;
    const label = [...button.childNodes];
    button.replaceChildren(busyLabel);
    button.ariaDisabled = "true";

    // Back can bring this very page out of the browser's cache.
    addEventListener(
      "pagehide",
      () => {
        button.replaceChildren(...label);
        button.ariaDisabled = null;
      },
      { once: true },
    );
  });
}
