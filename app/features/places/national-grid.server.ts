import proj4 from "proj4";
import type { Point } from "~/lib/geography";

/** EPSG:27700, with Ordnance Survey's seven-parameter shift, which is good to a few metres. */
const grid = proj4(
  "+proj=tmerc +lat_0=49 +lon_0=-2 +k=0.9996012717 +x_0=400000 +y_0=-100000 +ellps=airy " +
    "+towgs84=446.448,-125.157,542.06,0.15,0.247,0.842,-20.489 +units=m",
  "WGS84",
);

const rounded = (degrees: number): number => Math.round(degrees * 1e6) / 1e6;

export function fromGrid(easting: number, northing: number): Point {
  const [longitude = NaN, latitude = NaN] = grid.forward([easting, northing]);
  return { latitude: rounded(latitude), longitude: rounded(longitude) };
}

export function toGrid({ latitude, longitude }: Point): number[] {
  return grid.inverse([longitude, latitude]);
}
