import { build, generate } from "./steps.js";

const step = new Map(Object.entries({ generate, build })).get(process.argv[2] ?? "");
if (!step) throw new Error("Usage: node scripts/prepare.js generate|build");
await step();
