import { circle, line, rect, repeat, shape, turn } from "./shapes";

/** Draws in a box of 100 by 100, standing on y = 90. */
type Motif = (main: string, accent: string) => string[];

const motifs = {
  anvil: (main, accent) => [
    shape("M4 42H94V54Q70 56 68 68Q68 78 82 82V90H28V82Q42 78 42 68Q40 60 30 59Q12 57 4 42Z", main),
    line("M56 30V12M42 32L32 19M70 32L81 19", accent, 6),
  ],
  boat: (main, accent) => [
    shape("M8 72H92L78 90H22Z", main),
    shape("M52 6Q80 34 84 66H52Z", accent),
    shape("M46 18V66H16Z", main),
  ],
  turbine: (main, accent) => [
    shape("M47 44H53L56 90H44Z", main),
    repeat(3, (blade) => turn(blade * 120, 50, 44, shape("M50 44Q34 22 50 2Q58 22 50 44Z", main))),
    circle(50, 44, 8, accent),
  ],
  robot: (main, accent) => [
    line("M50 30V14", main, 4),
    circle(50, 11, 6, accent),
    rect(18, 28, 64, 42, main, 12),
    circle(37, 46, 7, accent),
    circle(63, 46, 7, accent),
    line("M42 59Q50 64 58 59", accent, 3),
    repeat(3, (wheel) => circle(28 + wheel * 22, 81, 9, main)),
  ],
  surfboard: (main, accent) => [
    turn(-12, 34, 90, shape("M28 90Q8 44 36 10Q62 44 44 90Z", accent)),
    turn(8, 60, 90, shape("M52 90Q30 40 60 2Q90 40 68 90Z", main), line("M60 20V84", accent, 3)),
  ],
  nib: (main, accent) => [
    shape("M50 4L78 50L65 74H35L22 50Z", main),
    line("M50 22V48", accent, 3),
    circle(50, 52, 7, accent),
    rect(31, 78, 38, 12, accent, 3),
  ],
  plane: (main, accent) => [
    shape("M4 46L94 10L36 60Z", main),
    shape("M94 10L76 84L45 65Z", main),
    shape("M38 67L54 77L36 90Z", accent),
  ],
  submarine: (main, accent) => [
    line("M54 38V18H66", main, 6),
    rect(40, 34, 28, 20, main, 5),
    rect(14, 48, 82, 42, main, 21),
    shape("M2 52L18 69L2 86Z", accent),
    repeat(3, (port) => circle(36 + port * 20, 69, 6, accent)),
  ],
  leaf: (main, accent) => [
    shape("M50 66Q40 14 92 8Q96 60 50 66Z", main),
    shape("M46 72Q8 72 8 34Q46 34 46 72Z", accent),
    line("M48 88Q46 60 66 38", main, 5),
  ],
  flame: (main, accent) => [
    shape(
      "M50 4Q54 26 72 42Q88 60 76 78Q68 90 50 90Q20 90 19 62Q20 46 32 34Q34 44 40 46Q36 22 50 4Z",
      main,
    ),
    shape("M51 52Q70 70 60 81Q50 88 41 81Q33 70 51 52Z", accent),
  ],
  tractor: (main, accent) => [
    line("M22 50V22H50L56 48M78 48V32", main, 6),
    rect(20, 46, 72, 24, main, 6),
    circle(28, 68, 22, main),
    circle(28, 68, 11, accent),
    circle(78, 77, 13, main),
    circle(78, 77, 6, accent),
  ],
  layers: (main, accent) => [
    line("M10 68L50 87L90 68", main, 7),
    line("M10 51L50 70L90 51", accent, 7),
    shape("M50 12L94 33L50 54L6 33Z", main),
  ],
  lighthouse: (main, accent) => [
    shape("M40 34H60L68 90H32Z", main),
    shape("M38 48H62L64 60H36ZM34.5 72H65.5L67 82H33Z", accent),
    rect(42, 20, 16, 12, accent),
    shape("M36 20L50 6L64 20Z", main),
    line("M28 22L12 16M28 31L12 36M72 22L88 16M72 31L88 36", accent, 4),
  ],
  chip: (main, accent) => [
    repeat(3, (pin) => line(`M${35 + pin * 15} 12V88M12 ${35 + pin * 15}H88`, accent, 6)),
    rect(23, 23, 54, 54, main, 8),
    circle(50, 50, 11, accent),
  ],
  cloud: (main, accent) => [
    circle(46, 36, 22, main),
    circle(70, 44, 16, main),
    rect(8, 36, 84, 28, main, 14),
    repeat(3, (drop) => line(`M${32 + drop * 20} 74l-5 13`, accent, 6)),
  ],
  fish: (main, accent) => [
    shape("M28 58L4 36V82Z", accent),
    shape("M44 38L58 18L72 38Z", accent),
    shape("M20 58Q60 8 96 58Q60 108 20 58Z", main),
    circle(76, 53, 5, accent),
    line("M60 46Q52 58 60 70", accent, 3),
  ],
  dial: (main, accent) => [
    circle(50, 50, 40, main),
    repeat(7, (tick) => turn(tick * 36 - 108, 50, 50, line("M50 18V24", accent, 4))),
    line("M50 54L63 35", accent, 5),
    circle(50, 54, 7, accent),
  ],
  house: (main, accent) => [
    rect(66, 16, 11, 24, accent),
    shape("M50 10L96 50H84V90H16V50H4Z", main),
    shape("M50 78Q24 60 38 50Q46 46 50 55Q54 46 62 50Q76 60 50 78Z", accent),
  ],
  mast: (main, accent) => [
    line("M34 87L50 40L66 87M40 72H60", main, 6),
    circle(50, 34, 8, main),
    line("M33 21Q24 34 33 47M67 21Q76 34 67 47M20 11Q4 34 20 57M80 11Q96 34 80 57", accent, 5),
  ],
  cog: (main, accent) => [
    repeat(4, (tooth) => turn(tooth * 45, 50, 48, rect(42, 6, 16, 84, main, 3))),
    circle(50, 48, 32, main),
    circle(50, 48, 14, accent),
  ],
  flask: (main, accent) => [
    shape("M40 12H60V40L84 78Q88 90 76 90H24Q12 90 16 78L40 40Z", main),
    shape("M35 62H65L77 83H23Z", accent),
    line("M36 11H64", main, 7),
    circle(52, 50, 4, accent),
  ],
  arm: (main, accent) => [
    line("M34 82L22 44L58 20L74 36", main, 11),
    rect(12, 78, 48, 12, main, 3),
    circle(22, 44, 8, accent),
    circle(58, 20, 7, accent),
    line("M68 56L66 44L78 38L90 46L88 56", main, 5),
    rect(68, 70, 20, 20, accent, 2),
  ],
  code: (main, accent) => [
    rect(12, 24, 76, 54, main, 6),
    rect(2, 82, 96, 8, main, 4),
    line("M36 40L25 51L36 62M64 40L75 51L64 62M54 37L46 65", accent, 5),
  ],
  spool: (main, accent) => [
    rect(28, 20, 40, 62, accent),
    repeat(5, (wind) => line(`M29 ${32 + wind * 11}l38 -6`, main, 2)),
    rect(18, 12, 60, 11, main, 4),
    rect(18, 79, 60, 11, main, 4),
    line("M68 48Q92 50 86 68Q82 82 95 86", accent, 3),
  ],
} satisfies Record<string, Motif>;

export type MotifName = keyof typeof motifs;

export function drawMotif(name: MotifName, main: string, accent: string): string {
  return motifs[name](main, accent).join("");
}
