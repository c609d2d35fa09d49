import { expect, test } from "vitest";
import { createAdmin, createCompany } from "#tests/support/factories";
import { clearFlag } from "./clear-flag.server";

test("a reason that was added after the admin looked keeps the flag up", async () => {
  const [admin, { id }] = [
    await createAdmin(),
    await createCompany({ flag: "Renamed\nHanded on" }),
  ];
  await expect(clearFlag(admin.id, id, "Renamed")).rejects.toThrow("Something else has changed");
});
