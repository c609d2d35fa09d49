import type { ComponentPropsWithoutRef, ReactNode } from "react";
import drawing from "~/generated/map/drawing.json";
import { classNames } from "~/ui/class-names";
import { Link } from "~/ui/links/link";
import type { Mark } from "./marks";
import { placeLabels } from "./place-labels";
import { frame, regionView, type View } from "./projection";

interface RegionMapProps extends Omit<ComponentPropsWithoutRef<"svg">, "viewBox"> {
  /** Says what the map shows, for people who cannot see it. */
  label: string;
  view?: View;
  marks: readonly Mark[];
}

function MapMark({ x, y, count, link, selected }: Mark): ReactNode {
  const shape = (
    <g className={classNames("map-mark", selected && "is-selected")}>
      <circle r="18" />
      <circle r={count === 1 ? 7 : 10 + 1.5 * String(count).length} />
      {count > 1 && <text>{count}</text>}
    </g>
  );
  return (
    <g transform={`translate(${x} ${y})`}>
      {link ? (
        <a href={link.to} aria-label={link.label} aria-current={selected || undefined}>
          <title>{link.label}</title>
          {shape}
        </a>
      ) : (
        shape
      )}
    </g>
  );
}

/**
 * The coast, towns and pins as SVG. The frame is always wholly in sight, and a box of another shape
 * shows more of the coast around it. Set `--map-height` on a parent to choose that shape.
 */
export function RegionMap({ label, view = regionView, marks, ...rest }: RegionMapProps): ReactNode {
  const { centre, scale } = view;
  const shift = [frame.width / 2 - centre.x * scale, frame.height / 2 - centre.y * scale];
  const transform = `translate(${shift.map(Math.round).join(" ")}) scale(${scale.toFixed(5)})`;
  return (
    <div className="region-map">
      <svg
        viewBox={`0 0 ${frame.width} ${frame.height}`}
        role={marks.some(({ link }) => link) ? "group" : "img"}
        aria-label={label}
        {...rest}
      >
        <g transform={transform}>
          <path className="map-shallows" d={drawing.land} />
          <path className="map-land" d={drawing.land} />
        </g>
        <g className="map-places" aria-hidden="true">
          {placeLabels(view, marks).map(({ name, x, y, anchor }) => (
            <text key={`${x},${y}`} x={x} y={y} textAnchor={anchor}>
              {name}
            </text>
          ))}
        </g>
        {marks.map((mark) => (
          <MapMark key={`${mark.x},${mark.y}`} {...mark} />
        ))}
      </svg>
      <Link className="map-credit" to="/credits">
        © OpenStreetMap contributors, GeoNames
      </Link>
    </div>
  );
}
