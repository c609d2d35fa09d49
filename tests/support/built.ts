// Importing this makes sure that build/ is no older than the source.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { packagePath } from "../../server/package-root";

const { VITEST: _, ...env } = process.env;
await promisify(execFile)(process.execPath, [packagePath("scripts/prepare.js"), "build"], { env });
