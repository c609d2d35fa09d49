import type { ReactNode } from "react";
import type { ImageRef } from "~/lib/image";
import { Picture } from "./picture";
import { type MaybeSector, sectorClass, SectorIcon } from "./sector";

interface CoverProps {
  image: ImageRef | null | undefined;
  sector: MaybeSector;
  sizes: string;
  eager?: boolean;
}

/** A wide picture, or the sector's colour and icon where there is none. */
export function Cover({ image, sector, sizes, eager }: CoverProps): ReactNode {
  if (image) return <Picture className="cover" image={image} alt="" sizes={sizes} eager={eager} />;
  return (
    <div className={`cover ${sectorClass(sector)}`}>
      <SectorIcon sector={sector} />
    </div>
  );
}
