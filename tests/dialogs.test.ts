import { expect, test } from "vitest";
import { createAdmin, createEmployer, createJob } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";

test("closing or cancelling a dialog leads to the page beneath it", async () => {
  const owner = await createEmployer();
  const job = await createJob({ companyId: owner.company.id });
  const [admin, employer] = [await signedIn(await createAdmin()), await signedIn(owner)];

  for (const [person, beneath, dialog] of [
    [admin, `/admin/profiles/${owner.id}`, "email"],
    [admin, `/admin/companies/${owner.company.id}`, "suspend"],
    [admin, `/admin/jobs/${job.id}`, "delete"],
    [admin, `/job/${job.id}`, "save"],
    [admin, `/company/${owner.company.slug}`, "follow"],
    [admin, "/account/cv", "delete"],
    [employer, "/dashboard/profile", "delete"],
    [employer, "/dashboard/team", "leave"],
  ]) {
    const { $ } = await person.get(`${beneath}/${dialog}`);
    const links = $("dialog").find(".dialog-close, .form-actions a").toArray();
    expect(links.map((link) => link.attribs.href)).toEqual([beneath, beneath]);
  }
});
