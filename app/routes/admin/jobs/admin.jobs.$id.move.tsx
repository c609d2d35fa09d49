import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { findAnyJob } from "~/features/jobs/console/find-any-job.server";
import { moveAdvert } from "~/features/sources/employers.server";
import { requireCompany } from "~/features/sources/feeds.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { checkbox, line } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { recordLoader } from "~/screens/console/loaders.server";
import { Checkbox } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Move this job" });

export const loader = recordLoader(findAnyJob);

export const action = formAction(requireAdmin, {
  schema: z.object({
    company: line({ label: "Company", max: 300, missing: "Enter the company to move it to." }),
    andLaterOnes: checkbox,
  }),
  async run({ params: { id = "" }, actor, value: { company, andLaterOnes } }) {
    await moveAdvert(actor.id, id, { companyId: await requireCompany(company), andLaterOnes });
    return done(href("/admin/jobs/:id", id), "Job moved");
  },
});

export default function MoveJob(): ReactNode {
  const { title, company } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Move ${title} to another company`} confirm="Move job" variant="primary">
      <p>{`It is on the page of ${company.name}. It keeps its address, and stays where you put it.`}</p>
      <TextField
        name="company"
        label="Company to move it to"
        hint="Give the company's name, or the address of its page."
        autoComplete="off"
      />
      <Checkbox name="andLaterOnes" label="Put this employer's new adverts there too" />
    </ConfirmDialog>
  );
}
