// Vitest runs this before every file, but what it imports only once for each worker.
import { afterEach, beforeEach } from "vitest";
import { emptySite } from "./worker";

// Imported second, because the logger reads its level from the worker's settings.
const { finishBackgroundWork } = await import("~/platform/background.server");

beforeEach(emptySite);
afterEach(finishBackgroundWork);
