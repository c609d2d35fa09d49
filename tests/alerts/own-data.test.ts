import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createAccount, createCompany, createJob, createStory } from "#tests/support/factories";
import { unzip } from "#tests/support/sample-files";
import { fromQuery } from "~/features/alerts/alert";
import { createAlert, followCompany } from "~/features/alerts/create-alert.server";
import { addSavedJob } from "~/features/alerts/saved-jobs.server";
import { sendAlerts } from "~/features/alerts/send-alerts.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { exportAccount } from "~/features/privacy/export-account.server";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";

test("saved jobs, alerts and what they sent are exported, and go with the account", async () => {
  const now = new Date();
  const sam = await createAccount();
  const { id: companyId, slug } = await createCompany({ name: "Taw Boats" });
  await createAlert(sam, fromQuery("q=rigger"), "weekly", now);
  await followCompany(sam, slug, now);
  await addSavedJob(sam, (await createJob({ companyId, title: "Welder" })).id, now);
  await createStory({ companyId, title: "A new slipway" });
  await sendAlerts(new Date(now.getTime() + 2 * day));

  const files = await unzip(await buffer(await exportAccount(sam.id, now)));
  expect(JSON.parse(String(files["data.json"]))).toMatchObject({
    savedJobs: [{ job: { title: "Welder" } }],
    alerts: expect.arrayContaining([
      expect.objectContaining({ search: "q=rigger", frequency: "weekly" }),
      expect.objectContaining({ company: { name: "Taw Boats" } }),
    ]),
    jobsAlerted: [{ job: { title: "Welder" } }],
    newsAlerted: [{ story: { title: "A new slipway" } }],
  });

  await deleteAccount(sam.id, sam.id);
  const left = await Promise.all([
    db().savedJob.count(),
    db().alert.count(),
    db().alertedJob.count(),
    db().alertedStory.count(),
    db().outboxMail.count(),
  ]);
  expect(left).toEqual([0, 0, 0, 0, 0]);
});
