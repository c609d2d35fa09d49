import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findSent } from "~/features/applications/find-application.server";
import { blockCompany } from "~/features/hiring/withdraw.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { Helplines } from "~/ui/content/helplines";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Block this company" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const { company } = orNotFound(await findSent(actor, args.params.id ?? ""));
  return { companyName: company.name };
}

export const action = formAction(requireActor, {
  async run({ params: { id = "" }, actor }) {
    await blockCompany(actor, id, new Date());
    return done("/account/applications", "Company blocked");
  },
});

export default function Block(): ReactNode {
  const { companyName } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Block ${companyName}?`} confirm="Block company">
      <p>
        Your applications to them will be withdrawn and hidden from them, and they will not be able
        to write to you here. We will not tell them that you blocked them. They may still have
        anything that they have already saved. A parent or teacher who is copied in hears that you
        have withdrawn. Any work experience with them is cancelled, and they hear only that you have
        withdrawn from it.
      </p>
      <Helplines />
    </ConfirmDialog>
  );
}
