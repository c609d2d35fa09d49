import type { ReactNode } from "react";
import type { Sector } from "~/site";
import { Icon, type IconName } from "./icon";

/** A company need not have chosen its sector yet. */
export type MaybeSector = string | null | undefined;

const sectorIcons = new Map<MaybeSector, IconName>(
  Object.entries({
    "Advanced Materials": "lattice",
    "Aerospace & Marine": "sail",
    AgriTech: "sprout",
    "Composite Manufacturing": "layers",
    "Creative & Design": "nib",
    Electronics: "chip",
    "Energy & Clean Tech": "bolt",
    "Instrumentation & Sensors": "gauge",
    "IT Services & Solutions": "server",
    "Mechanical Engineering": "cog",
    "Pharma & Biotech": "flask",
    "Robotics & Automation": "robot",
    "Software & Digital": "code",
    "Textiles & Apparel": "shirt",
  } satisfies Record<Sector, IconName>),
);

function sectorIcon(sector: MaybeSector): IconName {
  return sectorIcons.get(sector) ?? "building";
}

/** Gives an element the sector's colours, as `--tone` (text), `--tint` (behind it) and `--solid`. */
export function sectorClass(sector: MaybeSector): string {
  return `sector sector-${sectorIcon(sector)}`;
}

export function SectorIcon({ sector }: { sector: MaybeSector }): ReactNode {
  return <Icon name={sectorIcon(sector)} />;
}

export function SectorBadge({ sector }: { sector: MaybeSector }): ReactNode {
  if (!sector) return null;
  return (
    <span className={`badge ${sectorClass(sector)}`}>
      <SectorIcon sector={sector} />
      {sector}
    </span>
  );
}
