import { delegate } from "./delegate";

const shownFor = 5000;

/** Says what happened, or nothing if the person changed their mind. */
async function share(url: string): Promise<string> {
  const canShare = "share" in navigator;
  try {
    if (canShare) await navigator.share({ title: document.title, url });
    else await navigator.clipboard.writeText(url);
    return canShare ? "Link shared" : "Link copied";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
    return canShare
      ? "Could not share: Please copy the URL from the address bar"
      : "Unable to share: Please copy the link manually.";
  }
}

export function shareLinks(): void {
  let timer: number | undefined;
  delegate("click", "[data-share]", (button, event) => {
    event.preventDefault();
    void share(button.dataset.share ?? location.href).then((message) => {
      const result = button.parentElement?.querySelector(".share-result");
      if (!result) return;
      result.textContent = message;
      clearTimeout(timer);
      if (message.startsWith("Link"))
        timer = window.setTimeout(() => result.replaceChildren(), shownFor);
      else if (message)
        button.parentElement?.querySelector<HTMLElement>("[popover]")?.showPopover();
    });
  });
}
