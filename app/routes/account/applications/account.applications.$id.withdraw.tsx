import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { nounFor } from "~/features/applications/application";
import { findSent } from "~/features/applications/find-application.server";
import { withdraw } from "~/features/hiring/withdraw.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page<typeof loader>(({ noun }) => ({ title: `Withdraw your ${noun}` }));

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const { company, job, status, offerAnswer } = orNotFound(
    await findSent(actor, args.params.id ?? ""),
  );
  return {
    companyName: company.name,
    noun: nounFor({ job }),
    declines: status === "offered" && !offerAnswer,
  };
}

export const action = formAction(requireActor, {
  async run({ params: { id = "" }, actor }) {
    const noun = await withdraw(actor, id, new Date());
    const title = noun === "enquiry" ? "Enquiry withdrawn" : "Application withdrawn";
    return done("/account/applications", title);
  },
});

export default function Withdraw(): ReactNode {
  const { companyName, noun, declines } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog
      title={declines ? "Decline this offer?" : `Withdraw this ${noun}?`}
      confirm={declines ? `Decline and withdraw` : `Withdraw ${noun}`}
    >
      <p>We will tell {companyName}. You can send another while they are still taking them.</p>
    </ConfirmDialog>
  );
}
