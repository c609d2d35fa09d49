import { delegate } from "./delegate";

/**
 * Follows a link to part of the same page without changing the address. The router takes any change
 * for a new visit, and would empty a form that has been refused.
 */
export function followLinksWithinPage(): void {
  delegate("click", 'a[href^="#"]', (link, event) => {
    const target = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    if (!target) return;
    event.preventDefault();
    // A field's label and error are above its control.
    (target.closest(".field") ?? target).scrollIntoView();
    target.focus({ preventScroll: true });
  });
}
