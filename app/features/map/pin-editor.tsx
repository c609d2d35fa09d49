import type { MouseEvent, ReactNode } from "react";
import type { Point } from "~/lib/geography";
import { withSuffix, type Href } from "~/lib/href";
import { ButtonLink } from "~/ui/links/link";
import type { IconName } from "~/ui/pictures/icon";
import { project, regionView, toPlane, unproject, type View } from "./projection";
import { RegionMap } from "./region-map";

/** In units of the frame, which at this scale is about 200 metres. */
const step = 12;
const scale = 2;

const directions: { name: string; icon: IconName; right: number; down: number }[] = [
  { name: "North", icon: "arrow-up", right: 0, down: -step },
  { name: "South", icon: "arrow-down", right: 0, down: step },
  { name: "West", icon: "arrow-left", right: -step, down: 0 },
  { name: "East", icon: "arrow-right", right: step, down: 0 },
];

interface PinEditorProps {
  pin: Point | null;
  /** The page that shows the pin at another point. */
  pathTo: (point: Point) => Href;
  onPick: (point: Point) => void;
}

/** A map to click on, and links that do the same job for a keyboard or with no JavaScript. */
export function PinEditor({ pin, pathTo, onPick }: PinEditorProps): ReactNode {
  const view: View = pin ? { centre: toPlane(pin), scale } : regionView;
  const mark = pin && project(pin, view);

  function pick({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void {
    const toFrame = currentTarget.getScreenCTM()?.inverse();
    onPick(unproject(new DOMPoint(clientX, clientY).matrixTransform(toFrame), view));
  }

  return (
    <div className="stack-small location-map pin-editor">
      {mark && (
        <div className="cluster" role="group" aria-label="Move the pin 200 metres">
          {directions.map(({ name, icon, right, down }) => (
            <ButtonLink
              key={name}
              // The fragment keeps the keyboard on this link when the page loads again.
              id={name}
              to={withSuffix(
                pathTo(unproject({ x: mark.x + right, y: mark.y + down }, view)),
                `#${name}`,
              )}
              variant="secondary"
              small
              icon={icon}
            >
              {name}
            </ButtonLink>
          ))}
        </div>
      )}
      <RegionMap
        label={pin ? "Map with your pin in the middle" : "Map of the region"}
        view={view}
        marks={mark ? [{ ...mark, count: 1, selected: true }] : []}
        onClick={pick}
      />
      <p className="quiet small js-only">Tap or click the map to put the pin there.</p>
    </div>
  );
}
