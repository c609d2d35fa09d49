import { delegate } from "./delegate";
import { sendInBackground } from "./send-in-background";

/** Changes the theme without leaving the page, so that a half-filled form stays as it is. */
export function switchThemeInPlace(): void {
  delegate("submit", "form[data-theme-switch]", (form, event) => {
    const chosen = event.submitter;
    if (!(chosen instanceof HTMLButtonElement)) return;
    sendInBackground(event);
    document.documentElement.dataset.theme = chosen.value;
    for (const button of form.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button === chosen));
    }
  });
}
