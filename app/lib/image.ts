/** All that a page needs to show a stored image. */
export interface ImageRef {
  id: string;
  width: number | null;
  height: number | null;
}

/** A card on a phone shows the copy of this width, which is kept light. */
export const cardWidth = 400;

const widths = [96, 192, cardWidth, 800, 1600];

/** The widths stored for an image whose widest copy is this wide, narrowest first. */
export function imageWidths(widest: number): number[] {
  return [...widths.filter((width) => width < widest), widest];
}

/** The narrowest copy that is at least this wide, or else the widest. */
export function imageUrl(image: ImageRef, atLeast: number): string {
  const widest = image.width ?? atLeast;
  const width = imageWidths(widest).find((stored) => stored >= atLeast) ?? widest;
  return `/images/${image.id}/${width}.webp`;
}

/** HEIC is left out on purpose: an iPhone then converts a photo to JPEG as it is chosen. */
export const imageTypes = [
  "image/jpeg",
  "image/png",
  "image/webp",
  "image/gif",
  "image/avif",
  "image/tiff",
];
