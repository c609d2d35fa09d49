import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { takeOffRoll } from "~/features/placements/change-school.server";
import { findPupil } from "~/features/schools/pupils/list-pupils.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { found } from "~/lib/errors";
import * as field from "~/lib/forms/fields";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Mark as left" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  return {
    name: fullName(orNotFound(await findPupil(schoolId, args.params.id ?? "", new Date()))),
  };
}

export const action = formAction(requireStaff, {
  schema: field.noFields,
  async run({ actor, params: { id = "" } }) {
    const now = new Date();
    await takeOffRoll(actor, [found(await findPupil(actor.schoolId, id, now)).id], now);
    return done("/school/pupils", "Marked as left");
  },
});

export default function MarkAsLeft(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Has ${name} left the school?`} confirm="Mark as left">
      <p>
        Your school comes off any work experience of theirs that is not confirmed, and one that
        their family found is cancelled. Their record is kept for{" "}
        {plural(retention.leftPupilMonths, "month")}, in case they come back.
      </p>
    </ConfirmDialog>
  );
}
