import { pino } from "pino";
import { singleton } from "~/lib/singleton";

export const log = singleton("log", () => pino({ level: process.env.LOG_LEVEL ?? "info" }));
