import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findClass } from "~/features/classes/classes.server";
import { closeClass } from "~/features/placements/change-class.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete this class" });

export async function loader(args: LoaderFunctionArgs) {
  const { id, name } = orNotFound(
    await findClass(await requireActor(args), args.params.id ?? "", new Date()),
  );
  return { back: href("/placements/classes/:id", id), name };
}

export const action = formAction(requireActor, {
  schema: noFields,
  async run({ params: { id = "" }, actor }) {
    await closeClass(actor, id, new Date());
    return done("/placements", "Class deleted");
  },
});

export default function DeleteClass(): ReactNode {
  const { back, name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Delete ${name}?`} closeTo={back} confirm="Delete class">
      <p>
        Its link stops working, and we forget who joined. You come off its pupils' placements that
        are not confirmed yet, so those can go ahead without you. You still see the confirmed ones.
      </p>
    </ConfirmDialog>
  );
}
