// What an operator loads, imports and writes, done through the console wherever it has a form.
import { createApplication, createCompany, createStory } from "#tests/support/factories";
import { samplePng } from "#tests/support/sample-files";
import { startService } from "#tests/support/service";
import { changeSettings } from "#tests/support/settings";
import { deleteApplications } from "~/features/hiring/delete-applications.server";
import { suspend } from "~/features/moderation/suspend.server";
import { savePlaces } from "~/features/places/save-places.server";
import { saveTimetable } from "~/features/travel/timetable.server";
import { demoTimetable } from "../../../prisma/seed/demo-timetable";

/** Tests import it again after an upgrade, which must find the same jobs. */
export const jobsFile = [
  "Job title,Employer,Town,Postcode,Pay,Start time,Finish time,Link,Reference",
  "Baker,Example Bakery,Bideford,EX39 2AA,£12.80 an hour,06:00,14:00,https://example.org/1,B1",
  "Driver,Example Bakery,Bideford,EX39 2AA,,,,https://example.org/2,",
  "Fitter,A local engineering firm,Barnstaple,,,,,https://example.org/3,",
].join("\r\n");

const feed = `<?xml version="1.0"?><rss version="2.0"><channel><title>Jobs</title><item>
  <title>Packer</title><link>https://example.org/4</link><guid>4</guid>
  <description>Pack boxes.</description></item></channel></rss>`;

async function loadRegion() {
  const now = new Date();
  const settlements = [{ name: "Landkey", latitude: 51.06, longitude: -4.01 }];
  await savePlaces({ settlements, postcodes: new Map() }, now);
  await saveTimetable(demoTimetable(now), "file", now);
}

export async function addOperatorsWork({ people, admin, stranger, company }) {
  const open = (path: string) => people.admin.get(path);
  const upload = async (path: string, text: string) =>
    (await open(path)).submit({ file: new File([text], "list.csv") });

  await loadRegion();
  await (
    await open("/admin/site")
  ).submit({ aboutText: "We are a club.", banner: "Fair on Friday" });
  await (await open("/admin/site")).submit({ name: "Food & Drink", colour: "Gold", icon: "Heart" });
  const logo = new File([await samplePng(120, 90)], "logo.png");
  await (await open("/admin/site")).submit({ name: "Example Trust", logo });

  const members = "Name,Town,Email\nExample Looms,Bideford,looms@example.com\n";
  await (await upload("/admin/companies/import", members)).submit({}, { button: "import" });
  await (await upload("/admin/jobs/import", jobsFile)).submit({}, { button: "Import 3 jobs" });

  const origin = await startService((_, response) => response.end(feed));
  changeSettings({ TRUSTED_FEED_HOSTS: new URL(origin).host });
  const source = { url: `${origin}/jobs`, name: "Example Packing" };
  await (await (await open("/admin/sources/new")).submit(source)).submit({}, { button: "save" });

  const invited = await createCompany();
  await (await open(`/admin/companies/${invited.id}/invite`)).submit({ email: "boss@example.com" });
  await suspend(admin.id, "story", (await createStory()).id, "Not about work.", new Date());

  const old = await createApplication({ companyId: company.id, applicantId: stranger.id });
  await deleteApplications({ id: old.id });
}
