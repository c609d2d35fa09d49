import type { LoaderFunctionArgs } from "@remix-run/node";
import { findActor, withoutCompany } from "~/http/guards.server";
import { goTo } from "~/http/responses.server";
import { href } from "~/lib/href";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const actor = await findActor(args);
  if (actor?.accountType !== "business") {
    const text = "You need to be logged in as a business to view this page";
    return goTo({ to: "/login", notice: { kind: "error", title: "Access denied", text } });
  }
  if (!actor.membership) return withoutCompany(actor);
  return goTo({ to: href("/company/:slug", actor.membership.companySlug) });
}
