import { randomFor } from "../random";
import { drawMotif, type MotifName } from "./motifs";
import { circle, faint, place, rect, shape, svg, turn } from "./shapes";

const size = 192;

/** Background, main and accent. */
const schemes = [
  ["#12355b", "#ffffff", "#ffb347"],
  ["#0b6473", "#fdf6e3", "#ff9f80"],
  ["#a61e55", "#ffffff", "#ffc857"],
  ["#ffd166", "#1d2d44", "#e4572e"],
  ["#25523b", "#f4f1de", "#9fd356"],
  ["#43287a", "#ffffff", "#5fd6c8"],
  ["#fde8dc", "#8f2d1f", "#f29e4c"],
  ["#d8f1f2", "#0f4c5c", "#f25c78"],
  ["#22252b", "#f5f5f0", "#ff6b4a"],
  ["#c8501e", "#fff8ec", "#3a1f14"],
] as const;

export function drawLogo(name: string, motif: MotifName): string {
  const random = randomFor(`logo ${name}`);
  const [background, main, accent] = random.pick(schemes);
  const backdrop = random.pick([
    circle(96, 96, 84, main),
    turn(45, 96, 96, rect(28, 28, 136, 136, main, 20)),
    shape("M0 140Q48 116 96 140T192 140V192H0Z", main),
    shape("M0 192L192 0V192Z", main),
  ]);
  return svg(
    size,
    size,
    rect(0, 0, size, size, background),
    faint(0.12, backdrop),
    place(33, 35, 1.26, drawMotif(motif, main, accent)),
  );
}
