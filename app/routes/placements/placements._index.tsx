import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { isChild } from "~/features/accounts/account";
import { listFollowed } from "~/features/placements/list-placements.server";
import { FollowedTable } from "~/features/placements/page/followed-lists";
import { remindOfNextSteps } from "~/features/placements/remind.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { id } from "~/lib/forms/fields";
import { href, queryOf, withQuery } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { buttonClass } from "~/ui/links/button";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Placements", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const page = parsePage(queryOf(args.request).get("page"));
  const placements = await listFollowed(actor, page, new Date());
  if (actor.school && placements.total === 0) throw redirect("/school");
  return { placements, email: actor.email, school: actor.school?.name, isChild: isChild(actor) };
}

export const action = formAction(requireActor, {
  schema: z.object({ id }),
  async run({ actor, value, request }) {
    const asked = await remindOfNextSteps(actor, value.id, new Date());
    return done(
      withQuery("/placements", { page: queryOf(request).get("page") }),
      "Reminder sent",
      `It went to: ${asked}.`,
    );
  },
});

export default function Placements(): ReactNode {
  const { placements, email, school, isChild } = useLoaderData<typeof loader>();
  return (
    <div className="container page stack">
      <PageHeader
        title="Placements"
        intro="Work experience, for parents, carers, teachers and hosts."
      />
      {placements.total > 0 ? (
        <FollowedTable placements={placements.items} />
      ) : (
        <EmptyState title="Nobody has named you yet" icon="people">
          <p>{`When a young person gives ${email} as their parent's or teacher's address for work experience, you can follow it here.`}</p>
          <Link to="/account/applications">Looking for your own? It is in My applications</Link>
        </EmptyState>
      )}
      <Pager page={placements} />
      <div className="cluster">
        {placements.total > 0 && (
          <>
            <ButtonLink to="/placements/visits" variant="secondary" small>
              Sheet for visits
            </ButtonLink>
            <a
              href={href("/placements.csv")}
              className={buttonClass({ variant: "secondary", small: true })}
              download
            >
              Download CSV
            </a>
          </>
        )}
        {!isChild && (
          <ButtonLink to="/school" variant="secondary" small>
            {school ? `Open ${school}` : "Teachers: bring your school here"}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
