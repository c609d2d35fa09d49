import type { Random } from "../random";
import { circle, faint, line, place, rect, repeat, shape } from "./shapes";

export const width = 1200;
export const height = 630;
export const cream = "#fff8ec";
export const pink = "#d6336c";
export const gold = "#ffc857";
export const paints = ["#f7b2bd", "#ffe08a", "#a8dadc", cream, "#f4a261", "#c3b5e8"];

/** The colours of one time of day. */
export interface Light {
  sky: [top: string, horizon: string];
  sun: string;
  sea: string;
  land: [far: string, middle: string, near: string];
  sand: string;
  ink: string;
}

export const lights: Light[] = [
  {
    sky: ["#6ec3e6", "#e6f6f4"],
    sun: "#fff3b0",
    sea: "#1b8a9e",
    land: ["#9ccb9a", "#5fa671", "#2f7553"],
    sand: "#f3dcab",
    ink: "#14344a",
  },
  {
    sky: ["#f58f8a", "#ffe3b3"],
    sun: "#fff8e0",
    sea: "#3b7c94",
    land: ["#c98f9b", "#8a6485", "#4d4468"],
    sand: "#f5c99b",
    ink: "#2b2342",
  },
  {
    sky: ["#f9c46b", "#fff3d6"],
    sun: "#f2704e",
    sea: "#2a9d8f",
    land: ["#cfc27e", "#94a35a", "#55753f"],
    sand: "#f0d29a",
    ink: "#27382f",
  },
  {
    sky: ["#2d3a72", "#e08fa6"],
    sun: "#ffeccc",
    sea: "#2a4a7f",
    land: ["#7a6aa3", "#4b4f88", "#2b3563"],
    sand: "#c9a2a8",
    ink: "#161c3a",
  },
  {
    sky: ["#a9d6d5", "#fdf0dc"],
    sun: "#ffb48a",
    sea: "#3d8ea8",
    land: ["#b7b0d0", "#7f9f96", "#41706b"],
    sand: "#ecdcbc",
    ink: "#1d3540",
  },
];

export function sky(light: Light, random: Random): string {
  const [x, y] = [random.between(200, 1000), random.between(130, 210)];
  const cloud =
    rect(0, 0, 170, 34, cream, 17) + circle(62, 2, 30, cream) + circle(106, 6, 22, cream);
  return [
    `<linearGradient id="sky" x2="0" y2="0.6"><stop stop-color="${light.sky[0]}"/><stop offset="1" stop-color="${light.sky[1]}"/></linearGradient>`,
    rect(0, 0, width, height, "url(#sky)"),
    faint(0.25, circle(x, y, 92, light.sun)),
    circle(x, y, 60, light.sun),
    faint(
      0.7,
      repeat(3, (index) =>
        place(
          index * 400 + random.between(0, 200),
          random.between(60, 190),
          random.between(6, 12) / 10,
          cloud,
        ),
      ),
    ),
    repeat(4, () =>
      line(
        `M${random.between(100, 1100)} ${random.between(70, 220)}q10 -11 20 0q10 -11 20 0`,
        light.ink,
        3,
      ),
    ),
  ].join("");
}

/** Rolling ground, from about this level to the bottom of the picture. */
export function hills(level: number, swell: number, fill: string, random: Random): string {
  let y = level + random.between(-swell, swell);
  const start = `M0 ${y}`;
  const curves = repeat(3, (index) => {
    const [x, from] = [index * 400, y];
    y = level + (from > level ? -1 : 1) * random.between(swell / 2, swell);
    return `C${x + 180} ${from} ${x + 220} ${y} ${x + 400} ${y}`;
  });
  return shape(`${start}${curves}V${height}H0Z`, fill);
}

export function water(level: number, light: Light, random: Random): string {
  const ripples = repeat(26, () =>
    line(
      `M${random.between(0, width)} ${random.between(level + 14, height)}h${random.between(20, 80)}`,
      cream,
      3,
    ),
  );
  return rect(0, level, width, height - level, light.sea) + faint(0.3, ripples);
}

export function cottage(
  x: number,
  ground: number,
  tall: number,
  paint: string,
  light: Light,
): string {
  const top = ground - tall;
  return [
    rect(x + 56, top - 36, 11, 28, light.ink),
    rect(x, top, 80, tall, paint),
    shape(`M${x - 4} ${top}l18 -26h52l18 26Z`, light.ink),
    repeat(tall > 95 ? 4 : 2, (pane) =>
      rect(x + 14 + (pane % 2) * 36, top + 12 + Math.floor(pane / 2) * 30, 16, 18, light.sea, 2),
    ),
    rect(x + 31, ground - 28, 18, 28, light.ink, 2),
  ].join("");
}

export function sheep(x: number, y: number, scale: number, light: Light): string {
  return place(
    x,
    y,
    scale,
    line("M12 20v16M36 20v16", light.ink, 4),
    rect(0, 0, 50, 28, cream, 14),
    circle(18, 3, 9, cream),
    circle(32, 3, 9, cream),
    rect(43, 0, 17, 14, light.ink, 7),
  );
}

export function tree(x: number, ground: number, scale: number, light: Light): string {
  return place(
    x,
    ground,
    scale,
    line("M0 0V-50", light.ink, 7),
    circle(0, -70, 32, light.land[2]),
    circle(-24, -50, 21, light.land[2]),
    circle(25, -52, 23, light.land[2]),
  );
}
