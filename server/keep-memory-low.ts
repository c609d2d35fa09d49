import { setFlagsFromString } from "node:v8";

export function keepMemoryLow(): void {
  // Optimising Prisma's WebAssembly takes 55 MB, for code that runs once for each kind of query.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  // Node would let garbage grow to four times what is in use, which a large import makes 500 MB.
  setFlagsFromString("--heap-growing-percent=30");
}
