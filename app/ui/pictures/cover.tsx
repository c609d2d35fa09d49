import type { ReactNode } from "react";
import { cardWidth, type ImageRef } from "~/lib/image";
import { Picture } from "./picture";
import { SectorTile, type MaybeSector } from "./sector";

interface CoverProps {
  image: ImageRef | null | undefined;
  sector: MaybeSector;
  sizes: string;
  eager?: boolean;
}

/** A wide picture, or the sector's colour and icon where there is none. */
export function Cover({ image, sector, sizes, eager }: CoverProps): ReactNode {
  if (image)
    return <Picture className="cover" alt="" narrowest={cardWidth} {...{ image, sizes, eager }} />;
  return <SectorTile sector={sector} className="cover" />;
}

/**
 * `sizes` for the cover of a card that is this wide on a large screen. A phone multiplies the size
 * by its pixel ratio, which can be 4, so it is told a quarter of the card copy's width. Told the
 * truth, it would fetch the largest copy of every cover in a list.
 */
export function cardSizes(width: string): string {
  return `(min-width: 44rem) ${width}, ${cardWidth / 4}px`;
}
