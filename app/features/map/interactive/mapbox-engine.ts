import type Mapbox from "mapbox-gl";
import stylesheet from "mapbox-gl/dist/mapbox-gl.css?url";
import libraryUrl from "mapbox-gl/dist/mapbox-gl.js?url";
import {
  calmGestures,
  type Engine,
  type EngineOptions,
  type GlMap,
  isDark,
  loadLibrary,
} from "./engine";

function style(): string {
  return `mapbox://styles/mapbox/${isDark() ? "dark-v11" : "streets-v12"}`;
}

export async function startMapbox(accessToken: string, options: EngineOptions): Promise<Engine> {
  // A token that is restricted by URL needs a Referer, which the site's own policy withholds.
  const referrer = { name: "referrer", content: "strict-origin-when-cross-origin" };
  document.head.append(Object.assign(document.createElement("meta"), referrer));
  await loadLibrary(libraryUrl, stylesheet);
  const { mapboxgl } = globalThis as unknown as { mapboxgl: typeof Mapbox };
  const map = new mapboxgl.Map({
    ...options,
    ...calmGestures,
    accessToken,
    style: style(),
    projection: "mercator",
    performanceMetricsCollection: false,
  });
  map.touchZoomRotate.disableRotation();
  map.addControl(new mapboxgl.NavigationControl({ showCompass: false }));
  return {
    // The two libraries declare the same calls with classes of their own.
    map: map as unknown as GlMap,
    addMarker(element, at, offset) {
      const marker = new mapboxgl.Marker({ element, offset }).setLngLat(at).addTo(map);
      // mapbox-gl calls every marker an image, which would hide that it is a link.
      element.removeAttribute("role");
      return marker;
    },
    restyle: () => void map.setStyle(style()),
  };
}
