import { plural } from "~/lib/text/text";
import type { Totals } from "./format";

const quietForMs = 1000;

export function describe({ rows, files }: Totals): string {
  return `${plural(rows, "row")} and ${plural(files, "file")}`;
}

/** Shows progress, and turns Ctrl-C into a failure so that the work can tidy up after itself. */
export function watchFromTerminal(): { signal: AbortSignal; onProgress: (soFar: Totals) => void } {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.on(name, () => stop.abort(new Error("Stopped. Nothing has been changed.")));
  }
  let lastShown = performance.now();
  return {
    signal: stop.signal,
    onProgress(soFar) {
      if (performance.now() - lastShown < quietForMs) return;
      lastShown = performance.now();
      console.error(`${describe(soFar)} so far`);
    },
  };
}
