import { type DestinationStream, type Logger, pino } from "pino";
import { singleton } from "~/lib/singleton";
import { safeError, scrub } from "./safe-error";
import { logLevel } from "./settings.server";

const personal = ["email", "recipient", "phone", "token", "cookie", "authorization", "password"];

/** Log ids, never what people typed, and pass errors as `err`. The rest here is a safety net. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: safeError, msg: (message) => scrub(String(message)) },
      redact: personal.flatMap((key) => [key, `*.${key}`]),
    },
    destination,
  );
}

// The log is made before the settings are checked, which is where a wrong level is reported.
export const log = singleton("log", () =>
  createLog(logLevel.catch("info").parse(process.env.LOG_LEVEL)),
);
