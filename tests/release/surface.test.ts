import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { observe } from "./observe";
import { allReleases } from "./releases";
import { breaks, readSurface } from "./surface";

test.for(allReleases())(
  "a program written against $version still works",
  { timeout: 180_000 },
  async (release) => {
    const released = readSurface(readFileSync(join(release.folder, "surface.txt"), "utf8"));
    expect(breaks(released, await observe(release, released))).toEqual([]);
  },
);
