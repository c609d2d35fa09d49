import { expect } from "vitest";
import { db } from "~/platform/db.server";

export async function expectDemoAccounts() {
  const find = (email: string) =>
    db().account.findUniqueOrThrow({
      where: { email },
      include: {
        applications: true,
        membership: { include: { company: { include: { _count: true } } } },
      },
    });
  expect((await find("admin@example.com")).isAdmin).toBe(true);
  expect((await find("applicant@example.com")).applications).not.toEqual([]);
  const { role, company } = (await find("employer@example.com")).membership!;
  expect(role).toBe("owner");
  expect(
    Math.min(company._count.jobs, company._count.stories, company._count.applications),
  ).toBeGreaterThan(0);
}
