import drawing from "~/generated/map/drawing.json";
import { towns } from "~/site";
import { frame, type Pixel, project, type View } from "./projection";

export interface PlaceLabel extends Pixel {
  name: string;
  /** Which end of the name is at the point, if not its middle. */
  anchor?: "start" | "end";
}

/** Half the width and height of something drawn, around its middle. */
interface Box extends Pixel {
  across: number;
  up: number;
}

const isTown = (name: string): boolean => towns.some((town) => town.name === name);
export const labelledPlaces = [...towns, ...drawing.places.filter(({ name }) => !isTown(name))];

// Labels and marks are at their largest, compared with the map, on a phone.
const letterWidth = 7.6;
const markRadius = 15;
const labelHeight = 16;
/** Further out than this, only the region's own towns are named. */
const closeScale = 0.5;

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.up + b.up;
}

/** Puts each name below, above or beside its place, and leaves out those with no room. */
export function placeLabels(view: View, marks: readonly Pixel[]): PlaceLabel[] {
  const taken: Box[] = marks.map(({ x, y }) => ({ x, y, across: markRadius, up: markRadius }));
  const isFree = (box: Box): boolean =>
    Math.abs(box.x - frame.width / 2) + box.across < frame.width / 2 + 10 &&
    Math.abs(box.y - frame.height / 2) + box.up < frame.height / 2 &&
    !taken.some((other) => overlap(box, other));

  return (view.scale > closeScale ? labelledPlaces : towns).flatMap((place) => {
    const { x, y } = project(place, view);
    const [across, up] = [(place.name.length * letterWidth) / 2, labelHeight / 2];
    const [aside, off] = [across + markRadius + 4, up + markRadius + 2];
    const box = [
      { x, y },
      { x: x + aside, y },
      { x, y: y - off },
      { x, y: y + off },
      { x: x - aside, y },
    ]
      .map((middle) => ({ x: middle.x, y: middle.y, across, up }))
      .find(isFree);
    if (!box) return [];
    taken.push(box);
    // A name beside its place is held by its near end, so that it stays close at any size.
    const side = Math.sign(box.x - x);
    const anchor = (["end", undefined, "start"] as const)[side + 1];
    return {
      name: place.name,
      x: Math.round(box.x - side * box.across),
      y: Math.round(box.y),
      anchor,
    };
  });
}
