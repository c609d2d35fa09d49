import { delegate } from "./delegate";

export const leaveQuestion = "Leave without saving? What you typed will be lost.";

/** Only a form with room for sentences is worth a question. A refused one is unsaved from the start. */
export function hasUnsavedText(): boolean {
  return document.querySelector("form[method=post][data-unsaved] textarea") !== null;
}

/** Asks before a link, Escape, Back or a reload takes away a form that has been typed in. */
export function guardUnsavedText(): void {
  delegate("input", "form", (form) => form.toggleAttribute("data-unsaved", true));
  delegate("submit", "form", (form) => form.toggleAttribute("data-unsaved", false));
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedText()) event.preventDefault();
  });
}
