// This file is in every public page's script, so all but the first look waits in other files.

export default function enhanceMakersMap(): void {
  const panel = document.querySelector<HTMLElement>(".makers-map");
  if (panel)
    void import("./interactive/enhance-panel").then(({ enhancePanel }) => enhancePanel(panel));
}
