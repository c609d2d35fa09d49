import { plural } from "~/lib/text/text";
import { closeDatabase } from "~/platform/db.server";
import { type Check, Problem } from "../doctor/check";
import { launchChecks } from "../doctor/checks";
import { explain } from "../explain";
import { readAddress } from "./admin";

function report(verdict: string, { name }: Check, ...lines: string[]): void {
  const text = lines.join("\n").replaceAll("\n", `\n${" ".repeat(18)}`);
  console.log(`${verdict.padEnd(6)}${name.padEnd(12)}${text}`);
}

export async function doctor({ to }: { to?: string }): Promise<void> {
  // It judges the settings as `makers start` would.
  delete process.env.MAKERS_DEMO;
  const passed = new Set<Check>();
  let failures = 0;

  for (const check of launchChecks(to === undefined ? undefined : readAddress(to))) {
    const unmet = check.needs?.find((needed) => !passed.has(needed));
    if (unmet) {
      report("-", check, `not checked until ${unmet.name} passes`);
      continue;
    }
    try {
      report("ok", check, await check.run());
      passed.add(check);
    } catch (error) {
      report(
        check.optional ? "to do" : "FAIL",
        check,
        explain(error),
        error instanceof Problem ? error.advice : check.advice,
      );
      if (!check.optional) failures++;
    }
  }
  await closeDatabase();

  if (failures > 0) throw new Error(`\nNot ready to launch: ${plural(failures, "problem")}.`);
  console.log("\nReady to launch.");
}
