/** Each is the colour of the built-in sector that has this icon. */
export const sectorColours = {
  Red: "cog",
  Orange: "layers",
  Gold: "bolt",
  Green: "sprout",
  Teal: "gauge",
  Blue: "sail",
  Indigo: "code",
  Purple: "robot",
  Pink: "nib",
} as const;

export const sectorIcons = {
  building: "Building",
  home: "House",
  heart: "Heart",
  people: "People",
  sun: "Sun",
  sprout: "Plant",
  globe: "Globe",
  compass: "Compass",
  star: "Star",
  shield: "Shield",
  cog: "Cog",
  chart: "Chart",
} as const;

/** One that the operator has added to those in `site.ts`. */
export interface AddedSector {
  name: string;
  colour: keyof typeof sectorColours;
  icon: keyof typeof sectorIcons;
}
