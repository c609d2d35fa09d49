import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findOwnClaim } from "~/features/claims/own-claims.server";
import { withdrawClaim } from "~/features/claims/withdraw-claim.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Withdraw your claim" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  return orNotFound(await findOwnClaim(actor, args.params.id ?? "")).company;
}

export const action = formAction(requireActor, {
  async run({ actor, params: { id = "" } }) {
    await withdrawClaim(actor, id, new Date());
    return done("/account/claims", "Claim withdrawn");
  },
});

export default function WithdrawClaim(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Withdraw this claim?" confirm="Withdraw claim">
      <p>You can claim {name} again, for as long as it has no owner.</p>
    </ConfirmDialog>
  );
}
