import { delegate } from "./delegate";

export const leaveQuestion = "Leave without saving? What you typed will be lost.";

/** A form of one or two short answers is not worth a question. A refused one is unsaved from the start. */
export function hasUnsavedText(): boolean {
  return [...document.querySelectorAll("form[method=post][data-unsaved]")].some(
    (form) => form.querySelector("textarea") ?? form.querySelectorAll("input.input").length > 2,
  );
}

/** Asks before a link, Escape, Back or a reload takes away a form that has been typed in. */
export function guardUnsavedText(): void {
  delegate("input", "form", (form) => form.toggleAttribute("data-unsaved", true));
  delegate("submit", "form", (form) => form.toggleAttribute("data-unsaved", false));
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedText()) event.preventDefault();
  });
}
