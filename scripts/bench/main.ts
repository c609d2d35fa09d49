// A wrong answer fails the run. A missed target is only reported, because machines differ.
import { cpus } from "node:os";
import { latency } from "./latency";
import { phone } from "./phone";
import { printResult, type Result } from "./result";
import { createSite, type Site } from "./site";
import { soak } from "./soak";
import { sync } from "./sync";
import { throughput } from "./throughput";
import { travel } from "./travel";

const serverUrl = process.env.TEST_DATABASE_URL ?? "";

async function* withTenfold(site: Site): AsyncGenerator<Result> {
  const large = await createSite(serverUrl, 10);
  try {
    yield* latency(site, large);
  } finally {
    await large.remove();
  }
}

const parts = new Map(
  Object.entries({ throughput, latency: withTenfold, phone, soak, travel, sync }),
);
const asked = process.argv.slice(2);
const chosen = (asked.length > 0 ? asked : [...parts.keys()]).map((name) => {
  const part = parts.get(name);
  if (!part) throw new Error(`Choose from: ${[...parts.keys()].join(", ")}`);
  return part;
});

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
const site = await createSite(serverUrl, 1);
console.log("| Measure | Figure | Target | |\n|---|---|---|---|");
try {
  for (const part of chosen) for await (const result of part(site)) printResult(result);
} finally {
  await site.remove();
}
