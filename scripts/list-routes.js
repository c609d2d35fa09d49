// Writes every route's pattern as a type, so that a link to nowhere does not compile.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** @type {(file: string) => string} */
const patternOf = (file) =>
  `/${basename(file)}`
    .replace(/\.tsx?$/, "")
    .replace(/_?\.(?!\])/g, "/")
    .replace(/\/?_index$/, "")
    .replaceAll("[.]", ".")
    .replaceAll("$", ":") || "/";

const files = readdirSync("app/routes", { recursive: true, encoding: "utf8" });
const patterns = new Set(files.filter((file) => /\w\.tsx?$/.test(file)).map(patternOf));
const union = [...patterns].sort().map((pattern) => `\n  | "${pattern}"`);
mkdirSync("app/generated", { recursive: true });
writeFileSync("app/generated/routes.ts", `export type RoutePattern =${union.join("")};\n`);
