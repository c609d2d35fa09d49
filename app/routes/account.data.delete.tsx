import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { countOwnThings } from "~/features/privacy/count-own-things.server";
import { ObstacleCallout } from "~/features/privacy/data-cards";
import { deleteAccount, findObstacle } from "~/features/privacy/delete-account.server";
import { clearCookie } from "~/http/cookies.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { checkbox } from "~/lib/fields";
import { plural } from "~/lib/text";
import { Dialog } from "~/ui/dialog";
import { Checkbox } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/page";

export const handle = page({ title: "Delete your account" });

export async function loader(args: LoaderFunctionArgs) {
  const { id, email } = await requireActor(args);
  return { email, obstacle: await findObstacle(id), ...(await countOwnThings(id)) };
}

export const action = formAction(requireActor, {
  schema: z.object({
    understood: checkbox.refine(Boolean, "Tick the box if you want to delete your account."),
  }),
  async run({ actor }) {
    await deleteAccount(actor.id, actor.id);
    return {
      to: "/",
      notice: { kind: "success", title: "Your account has been deleted." },
      cookies: [clearCookie("session")],
    };
  },
});

export default function DeleteAccount(): ReactNode {
  const { email, obstacle, applications, drafts, files } = useLoaderData<typeof loader>();
  if (obstacle) {
    return (
      <Dialog title="You cannot delete this account yet" closeTo="/account/data">
        <ObstacleCallout obstacle={obstacle} />
      </Dialog>
    );
  }
  return (
    <ConfirmDialog title="Delete your account?" closeTo="/account/data" confirm="Delete my account">
      <div className="prose">
        <p>This deletes, straight away:</p>
        <ul>
          <li>
            the account for <strong>{email}</strong>, with its profile and all that you have saved
          </li>
          {applications > 0 && <li>{plural(applications, "application")}, with any messages</li>}
          {drafts > 0 && <li>{plural(drafts, "unfinished application")}</li>}
          {files > 0 && <li>{plural(files, "file")} that you uploaded</li>}
        </ul>
      </div>
      <Checkbox name="understood" label="I understand that this cannot be undone" />
    </ConfirmDialog>
  );
}
