const kinds = ["video", "pictures"] as const;

export type MediaKind = (typeof kinds)[number];

/** What a story may load from other hosts, which learn the reader's address when it does. */
export type MediaChoice = Record<MediaKind, boolean>;

/** The reader chooses by following a link, or once for all by accepting Marketing cookies. */
export function chosenMedia(query: URLSearchParams, acceptedMarketing: boolean): MediaChoice {
  const shown = query.getAll("show");
  return {
    video: acceptedMarketing || shown.includes("video"),
    pictures: acceptedMarketing || shown.includes("pictures"),
  };
}

/** A link to the same page, with one more kind loaded, that lands on the given element. */
export function linkToShow(kind: MediaKind, chosen: MediaChoice, elementId: string): string {
  const shown = kinds.filter((each) => each === kind || chosen[each]);
  return `?${shown.map((each) => `show=${each}`).join("&")}#${elementId}`;
}

export function showPictureLabel(address: string, alt: string | undefined): string {
  return `Show picture from ${new URL(address).hostname}${alt ? `: ${alt}` : ""}`;
}
