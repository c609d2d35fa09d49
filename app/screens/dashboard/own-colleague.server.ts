import type { LoaderFunctionArgs } from "@remix-run/node";
import { findColleague, type TeamMember } from "~/features/companies/team/list-team.server";
import { requireOwner } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";

/** The colleague in the path, if they are on the signed-in owner's team. */
export async function requireOwnColleague(args: LoaderFunctionArgs): Promise<TeamMember> {
  const { companyId } = (await requireOwner(args)).membership;
  return orNotFound(await findColleague(companyId, args.params.id ?? ""));
}
