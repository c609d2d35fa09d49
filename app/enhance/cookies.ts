import { delegate } from "./delegate";
import { sendInBackground } from "./send-in-background";

/** Answers the banner without leaving the page, so that a search or a half-filled form stays. */
export function chooseCookiesInPlace(): void {
  delegate("submit", ".cookie-banner", (banner, event) => {
    // A video or picture that waits for consent appears only when the page is loaded again.
    if (document.querySelector("a[href^='?show=']")) return;
    sendInBackground(event);
    banner.hidden = true;
    document.querySelector("main")?.focus({ preventScroll: true });
  });
}
