import { delegate } from "./delegate";

export function dismissNotices(): void {
  delegate("click", ".notice [data-dismiss]", (link, event) => {
    event.preventDefault();
    // Hidden and not removed, because React may own it.
    link.closest(".notice")?.setAttribute("hidden", "");
    document.querySelector("main")?.focus({ preventScroll: true });
  });
}
