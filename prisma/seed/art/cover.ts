import { inTurn, type Random, randomFor } from "../random";
import { drawMotif, type MotifName } from "./motifs";
import {
  cottage,
  cream,
  gold,
  height,
  hills,
  type Light,
  lights,
  paints,
  pink,
  sheep,
  sky,
  tree,
  water,
  width,
} from "./scenery";
import { circle, faint, line, place, rect, repeat, shape, svg, turn } from "./shapes";

type Scene = (light: Light, random: Random, motif: MotifName) => string[];

/** Motifs that would look at home standing in a field. */
const outdoorMotifs: MotifName[] = ["robot", "tractor", "mast", "house", "turbine"];

/** A hot-air balloon carries the company's emblem into a landscape. */
function balloon(x: number, y: number, motif: MotifName, light: Light, random: Random): string {
  return place(
    x,
    y,
    random.between(9, 11) / 10,
    line("M-22 92L-13 122M22 92L13 122", light.ink, 2),
    rect(-16, 120, 32, 22, light.ink, 5),
    shape(
      "M-24 94Q-78 44 -76 0A76 76 0 0 1 76 0Q78 44 24 94Z",
      random.pick([pink, "#e4572e", "#0b6473"]),
    ),
    place(-45, -40, 0.9, drawMotif(motif, cream, gold)),
  );
}

const scenes = {
  coast: (light, random, motif) => [
    sky(light, random),
    shape(`M380 372Q560 ${random.between(270, 320)} 760 300T1200 250V372Z`, light.land[0]),
    water(370, light, random),
    shape("M640 470L700 392L738 380L770 318Q960 262 1200 300V500Z", light.land[1]),
    faint(0.3, shape("M640 470L700 392L738 380L770 318L800 400L860 430L900 484Z", light.ink)),
    place(random.between(820, 940), 142, 1.8, drawMotif("lighthouse", cream, pink)),
    shape("M820 630L890 540L940 520L980 452Q1090 410 1200 420V630Z", light.land[2]),
    sheep(1060, 470, 1, light),
    place(random.between(330, 480), 380, 1.5, drawMotif("boat", cream, gold)),
    place(random.between(80, 220), 345, 0.6, drawMotif("boat", cream, pink)),
    balloon(random.between(240, 620), 200, motif, light, random),
  ],
  harbour: (light, random, motif) => [
    sky(light, random),
    hills(290, 40, light.land[0], random),
    hills(345, 20, light.land[1], random),
    repeat(5, (index) =>
      place(40 + index * 140, 345, 0.7, cottage(0, 0, 74, random.pick(paints), light)),
    ),
    repeat(9, (index) =>
      cottage(
        index * 84 - 10,
        430,
        random.between(76, 124),
        inTurn(paints, index + motif.length),
        light,
      ),
    ),
    water(430, light, random),
    rect(0, 428, 900, 34, light.ink),
    place(800, 312, 1.3, drawMotif("lighthouse", cream, pink)),
    repeat(4, (index) =>
      place(
        90 + index * 280 + random.between(0, 90),
        random.between(430, 490),
        1.3,
        drawMotif("boat", cream, random.pick([pink, gold, "#f4a261"])),
      ),
    ),
    balloon(random.between(960, 1060), 210, motif, light, random),
  ],
  moor: (light, random, motif) => [
    sky(light, random),
    repeat(random.between(2, 4), (index) =>
      place(
        30 + index * 130,
        120 + index * 12,
        1.6,
        rect(45, 80, 10, 60, cream),
        drawMotif("turbine", cream, cream),
      ),
    ),
    hills(300, 30, light.land[0], random),
    hills(385, 30, light.land[1], random),
    cottage(random.between(900, 1040), 440, 70, cream, light),
    repeat(5, (index) =>
      tree(60 + index * 170 + random.between(0, 90), 445, random.between(6, 10) / 10, light),
    ),
    hills(490, 20, light.land[2], random),
    repeat(5, (index) =>
      sheep(50 + index * 230 + random.between(0, 90), random.between(515, 570), 1.2, light),
    ),
    repeat(50, () =>
      circle(
        random.between(0, width),
        random.between(590, height),
        random.between(3, 7),
        random.pick([gold, "#d98ac0"]),
      ),
    ),
    outdoorMotifs.includes(motif)
      ? place(random.between(480, 620), 290, 2.6, drawMotif(motif, cream, pink))
      : balloon(random.between(560, 820), 210, motif, light, random),
  ],
  beach: (light, random, motif) => [
    sky(light, random),
    shape("M0 332V250Q200 220 330 290L400 332Z", light.land[1]),
    water(330, light, random),
    hills(440, 14, cream, random),
    hills(468, 14, light.sand, random),
    repeat(5, (index) =>
      place(
        600 + index * 116,
        410,
        1,
        shape(
          "M0 130V36L48 0L96 36V130Z",
          inTurn([pink, "#0b6473", gold, "#e4572e", "#6c5ba7"], index + motif.length),
        ),
        line("M-4 38L48 -2L100 38", cream, 8),
        rect(30, 58, 36, 72, cream, 3),
      ),
    ),
    place(random.between(120, 340), 390, 2, drawMotif("surfboard", pink, cream)),
    repeat(16, () =>
      line(
        `M${random.between(0, width)} 634q-2 -30 -16 -46m16 46q2 -40 8 -58m-8 58q10 -24 26 -36`,
        light.land[2],
        3,
      ),
    ),
    balloon(random.between(440, 900), 180, motif, light, random),
  ],
  river: (light, random, motif) => [
    sky(light, random),
    hills(290, 36, light.land[0], random),
    hills(345, 20, light.land[1], random),
    repeat(5, (index) =>
      cottage(20 + index * 84, 385, random.between(76, 120), random.pick(paints), light),
    ),
    repeat(3, (index) => tree(900 + index * 110, 390, random.between(9, 13) / 10, light)),
    water(410, light, random),
    shape(`M0 380H1200V490${repeat(8, () => "h-20a55 72 0 0 0 -110 0h-20")}Z`, light.sand),
    rect(0, 374, width, 10, light.ink),
    faint(
      0.2,
      repeat(9, (pier) => rect(pier * 150 - 20, 490, 40, 44, light.ink)),
    ),
    place(random.between(200, 900), 480, 1.3, drawMotif("boat", cream, pink)),
    balloon(random.between(540, 800), 180, motif, light, random),
  ],
  workshop: (light, random, motif) => [
    rect(0, 0, width, height, random.pick(["#f1dfc4", "#cfe3df", "#f3d3c8", "#d9dcec"])),
    faint(
      0.07,
      repeat(15, (board) => rect(board * 80, 0, 3, height, light.ink)),
    ),
    rect(58, 118, 384, 213, light.ink, 6),
    place(
      70,
      130,
      0.3,
      sky(light, random),
      hills(330, 60, light.land[1], random),
      rect(0, 440, width, 190, light.sea),
      place(700, 330, 2.4, drawMotif("boat", cream, pink)),
    ),
    line("M190 126V324M310 126V324", light.ink, 6),
    rect(830, 110, 310, 200, "#c99a66", 8),
    repeat(5, (tool) =>
      turn(
        random.between(-5, 5),
        875 + tool * 55,
        140,
        rect(870 + tool * 55, 140, 10, random.between(90, 140), light.ink, 5),
        tool % 2
          ? line(`M${863 + tool * 55} 132v14q12 14 24 0v-14`, light.ink, 8)
          : rect(856 + tool * 55, 134, 38, 22, pink, 4),
      ),
    ),
    faint(0.4, shape("M585 110H675L830 480H430Z", "#fffbe0")),
    line("M630 0V70", light.ink, 5),
    circle(630, 112, 16, gold),
    shape("M572 112a58 52 0 0 1 116 0Z", light.sea),
    place(480, 210, 3, drawMotif(motif, light.ink, random.pick([gold, "#ff8f6b"]))),
    place(
      random.between(90, 160),
      362,
      1,
      place(-17, -14, 1, drawMotif("leaf", "#2f7553", "#5fa671")),
      shape("M0 70H62L53 118H9Z", "#c8501e"),
    ),
    line("M342 442q24 4 0 26", pink, 6),
    rect(298, 432, 44, 48, pink, 7),
    faint(0.4, line("M320 420q-10 -12 0 -24t0 -24", light.ink, 3)),
    repeat(3, (book) =>
      rect(
        900 + random.between(0, 24),
        458 - book * 22,
        150,
        22,
        inTurn([light.sea, gold, pink], book),
        4,
      ),
    ),
    rect(0, 480, width, 34, "#b07a45"),
    rect(0, 514, width, 116, light.ink),
    repeat(
      4,
      (drawer) =>
        rect(30 + drawer * 292, 534, 264, 76, light.sea, 6) +
        rect(132 + drawer * 292, 564, 60, 10, cream, 5),
    ),
  ],
} satisfies Record<string, Scene>;

export type SceneName = keyof typeof scenes;

export const sceneDescriptions: Record<SceneName, string> = {
  coast: "A lighthouse on a headland, with boats sailing past",
  harbour: "Painted cottages along a harbour wall",
  moor: "Sheep grazing on rolling hills below wind turbines",
  beach: "A row of beach huts, and surfboards standing in the sand",
  river: "A long stone bridge across a river",
  workshop: "A workbench under a lamp, with a window on to the sea",
};

/** The name decides the time of day and where things stand. */
export function drawCover(name: string, scene: SceneName, motif: MotifName): string {
  const random = randomFor(`cover ${name}`);
  return svg(width, height, ...scenes[scene](random.pick(lights), random, motif));
}
