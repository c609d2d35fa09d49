import type { Map as LibreMap } from "maplibre-gl";
import type { MapSource } from "../map-source";

/** What is used of a map. MapLibre began as a copy of mapbox-gl, and they still agree on this. */
export type GlMap = Pick<
  LibreMap,
  | "on"
  | "once"
  | "project"
  | "flyTo"
  | "fitBounds"
  | "getZoom"
  | "getContainer"
  | "resize"
  | "remove"
>;

export interface MapMarker {
  remove(): unknown;
}

export interface Engine {
  map: GlMap;
  addMarker(element: HTMLElement, at: [number, number], offset: [number, number]): MapMarker;
  /** Draws the map again in the page's present theme. */
  restyle(): void;
}

export interface EngineOptions {
  container: HTMLElement;
  center: [number, number];
  zoom: number;
  minZoom: number;
  maxZoom: number;
}

/** North stays up, and the page still scrolls when the pointer is over the map. */
export const calmGestures = { dragRotate: false, touchPitch: false, cooperativeGestures: true };

export function isDark(): boolean {
  return getComputedStyle(document.documentElement).colorScheme === "dark";
}

export function loadStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

export type LibreSource = Exclude<MapSource, { kind: "mapbox" }>;

/** The libraries are served as their makers built them. Bundling them would double the build time. */
export async function loadLibrary(scriptUrl: string, stylesheetUrl: string): Promise<unknown> {
  const script: Promise<unknown> = import(/* @vite-ignore */ scriptUrl);
  const [library] = await Promise.all([script, loadStylesheet(stylesheetUrl)]);
  return library;
}
