import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TeacherField } from "~/features/applications/guardians/guardian-fields";
import { canUseAdultsForm, nameAdults } from "~/features/placements/arranging/name-adults.server";
import { findPlacement } from "~/features/placements/find-placement.server";
import { ParentField } from "~/features/placements/page/own-step";
import { isAccepted } from "~/features/placements/placement";
import { adultsForm } from "~/features/placements/placement-forms";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Your parent and teacher" });

export async function loader(args: LoaderFunctionArgs) {
  const found = await findPlacement(await requireActor(args), args.params.id ?? "", new Date());
  const { id, adults, state, pupil, hasSchool, isStaff } = orNotFound(
    found && canUseAdultsForm(found) ? found : null,
  );
  return {
    back: href("/placements/:id", id),
    addresses: adults,
    ageBand: pupil.ageBand,
    namesParent: isAccepted(state),
    hasSchool,
    guardianEmail: isStaff ? null : adults.copied,
    guardianPath: href("/account/applications/:id/guardian", id),
  };
}

export const action = formAction(requireActor, {
  schema: adultsForm,
  async run({ params: { id = "" }, actor, value }) {
    await nameAdults(actor, id, value, new Date());
    return done(href("/placements/:id", id), "Saved");
  },
});

export default function Adults(): ReactNode {
  const { back, addresses, ageBand, namesParent, hasSchool, guardianEmail, guardianPath } =
    useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title="Who has to agree?"
      closeTo={back}
      confirm="Save"
      variant="primary"
      defaults={{ parentEmail: addresses.parent, teacherEmail: addresses.teacher }}
    >
      <p>If you change an address, we tell the old one, and ask the new one to agree.</p>
      {namesParent && <ParentField ageBand={ageBand} />}
      {!hasSchool && <TeacherField />}
      {guardianEmail && (
        <p className="quiet">
          {guardianEmail} gets copies of your messages, and can see this placement too.{" "}
          <Link to={guardianPath}>Change who gets copies</Link>
        </p>
      )}
    </ConfirmDialog>
  );
}
