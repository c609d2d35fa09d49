import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { decisionForm } from "~/features/applications/application-forms";
import { decide, planDecision } from "~/features/applications/decide.server";
import { StatusDialog } from "~/features/applications/status-dialog";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { plural } from "~/lib/text";
import { page } from "~/ui/page";

const listPath = "/dashboard/applications";

export const handle = page({ title: "Change status" });

export async function loader(args: LoaderFunctionArgs) {
  const member = await requireMember(args);
  const query = new URL(args.request.url).searchParams;
  return { plan: orNotFound(await planDecision(member, query.getAll("id"), query.get("to"))) };
}

export const action = formAction(requireMember, {
  schema: decisionForm,
  async run({ request, actor, value }) {
    const changed = await decide(
      actor,
      new URL(request.url).searchParams.getAll("id"),
      value,
      new Date(),
    );
    const title = `${plural(changed, "application")} changed`;
    return { to: listPath, notice: { kind: "success", title } };
  },
});

export default function ChangeStatuses(): ReactNode {
  return <StatusDialog plan={useLoaderData<typeof loader>().plan} closeTo={listPath} />;
}
