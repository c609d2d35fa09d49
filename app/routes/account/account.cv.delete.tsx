import type { LoaderFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { z } from "zod";
import { deleteCv } from "~/features/cv/own-cv.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete your CV?" });

export async function loader(args: LoaderFunctionArgs) {
  await requireActor(args);
  return null;
}

export const action = formAction(requireActor, {
  schema: z.object({}),
  async run({ actor }) {
    await deleteCv(actor);
    return { to: "/account/cv", notice: { kind: "success", title: "CV deleted" } };
  },
});

export default function DeleteCv(): ReactNode {
  return (
    <ConfirmDialog title="Delete your CV?" closeTo="/account/cv" confirm="Delete CV">
      <p>This cannot be undone. Copies that you have already sent stay with those applications.</p>
    </ConfirmDialog>
  );
}
