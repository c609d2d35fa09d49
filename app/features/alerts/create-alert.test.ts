import { expect, test } from "vitest";
import { createAccount, createCompany } from "#tests/support/factories";
import { NotFound } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { fromQuery, mostAlerts } from "./alert";
import { createAlert, followCompany } from "./create-alert.server";
import { changeFrequency, listAlerts, removeAlert } from "./own-alerts.server";

const now = new Date();

test("one search, however it is written or often it is sent, is one alert", async () => {
  const sam = await createAccount();
  const spellings = ["q=Welder&type=part-time", "type=Part-time&q=+welder&page=3&sort=pay&miles=5"];
  await Promise.all(spellings.map((query) => createAlert(sam, fromQuery(query), "daily", now)));
  await createAlert(sam, fromQuery("q=WELDER&type=Part-time&age=any"), "weekly", now);

  expect(await listAlerts(sam)).toMatchObject([
    { name: "“welder”, Part-time", path: "/careers?q=welder&type=Part-time", frequency: "weekly" },
  ]);
});

test.each([
  ["near=Atlantis", "We could not find “Atlantis”"],
  [`location=${"x".repeat(3000)}`, "too long"],
])("a search that cannot be watched is refused (%#)", async (query, message) => {
  const attempt = createAlert(await createAccount(), fromQuery(query), "daily", now);
  await expect(attempt).rejects.toThrow(message);
});

test("there is a limit, which does not stop an existing alert from being changed", async () => {
  const sam = await createAccount();
  await db().alert.createMany({
    data: Array.from({ length: mostAlerts }, (_, index) => ({
      accountId: sam.id,
      search: `q=${index}`,
      frequency: "daily",
      checkedAt: now,
    })),
  });
  await expect(createAlert(sam, fromQuery("q=new"), "daily", now)).rejects.toThrow("make room");
  await expect(createAlert(sam, fromQuery("q=1"), "weekly", now)).resolves.toBeUndefined();
});

test("a hidden company cannot be followed, and drops out of its followers' lists", async () => {
  const sam = await createAccount();
  const { id, slug } = await createCompany();
  await followCompany(sam, slug, now);
  await db().company.update({ where: { id }, data: { suspendedAt: now } });

  expect(await listAlerts(sam)).toEqual([]);
  await expect(followCompany(await createAccount(), slug, now)).rejects.toThrow(NotFound);
});

test("somebody else's alert cannot be changed or stopped", async () => {
  const [sam, other] = [await createAccount(), await createAccount()];
  await createAlert(sam, fromQuery(""), "daily", now);
  const before = await listAlerts(sam);
  const id = before[0]!.id;

  await expect(changeFrequency(other, id, "weekly")).rejects.toThrow(NotFound);
  await expect(removeAlert(other, id)).rejects.toThrow(NotFound);
  expect(await listAlerts(sam)).toEqual(before);
});
