import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { decisionForm } from "~/features/applications/deciding/decision-forms";
import { StatusDialog } from "~/features/applications/deciding/status-dialog";
import { decide, planDecision } from "~/features/hiring/decide.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { href, queryOf } from "~/lib/href";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Change status" });

export async function loader(args: LoaderFunctionArgs) {
  const member = await requireMember(args);
  const status = queryOf(args.request).get("to");
  const plan = await planDecision(member, [args.params.id ?? ""], status, new Date());
  return { plan: orNotFound(plan && plan.names.length + plan.leftOut.length > 0 ? plan : null) };
}

export const action = formAction(requireMember, {
  schema: decisionForm,
  async run({ params: { id = "" }, actor, value }) {
    await decide(actor, [id], value, new Date());
    return done(href("/dashboard/applications/:id", id), "Status changed");
  },
});

export default function ChangeStatus(): ReactNode {
  return <StatusDialog {...useLoaderData<typeof loader>()} />;
}
