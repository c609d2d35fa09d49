import { followLinksInPlace } from "./follow-links";

/** The map libraries weigh half a megabyte, which a phone spends only when asked to. */
function whenWanted(frame: Element, load: () => void): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (matchMedia("(min-width: 60rem)").matches && !connection?.saveData) {
    requestAnimationFrame(() => setTimeout(load));
  } else {
    frame.addEventListener("pointerup", load, { once: true });
  }
}

export function enhancePanel(panel: HTMLElement): void {
  const form = document.querySelector<HTMLFormElement>("#map-filters");
  const frame = panel.querySelector<HTMLElement>(".map-frame");
  const status = panel.querySelector(".map-status");
  const overlay = panel.querySelector("#map-overlay");
  if (!form || !frame || !status || !overlay) return;

  followLinksInPlace(form, panel, overlay);
  whenWanted(frame, () => {
    status.textContent = "Loading map...";
    import("./show-map")
      .then(({ showMap }) => showMap({ panel, frame, status, overlay }))
      .catch(() => (status.textContent = "Failed to load map"));
  });
}
