import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { WhatTeacherSees } from "~/features/classes/class-cards";
import { describeWeek } from "~/features/classes/class-week";
import {
  findClassToJoin,
  findOwnClass,
  obstacleToJoiningClass,
} from "~/features/classes/join-class.server";
import { moveToClass } from "~/features/placements/change-class.server";
import { formAction } from "~/http/form/form-action.server";
import { findActor, requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { noFields } from "~/lib/forms/fields";
import { pathOf, withQuery } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Join your class", noindex: true, canonical: "/" });

const deadLink: ErrorPage = {
  title: "This class link does not work",
  text: "It may have expired. Ask your teacher for a new one.",
};

export async function loader(args: LoaderFunctionArgs) {
  const chosen = orNotFound(await findClassToJoin(args.params.token ?? "", new Date()), deadLink);
  const actor = await findActor(args);
  const current = actor && (await findOwnClass(actor.id));
  const { teacherEmail: _teacherEmail, ...shown } = chosen;
  return {
    chosen: shown,
    signIn: actor ? null : withQuery("/login", { returnTo: pathOf(args.request) }),
    obstacle: actor && obstacleToJoiningClass(actor, chosen),
    replaces: current && current.id !== chosen.id ? current.name : null,
  };
}

export const action = formAction(requireActor, {
  schema: noFields,
  async run({ actor, params: { token = "" } }) {
    orNotFound(await findClassToJoin(token, new Date()), deadLink);
    await moveToClass(actor, token, new Date());
    return done("/account/applications", "You have joined the class");
  },
});

export default function JoinClass(): ReactNode {
  const { chosen, signIn, obstacle, replaces } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader title={`Join ${chosen.name}`} intro={`${chosen.teacherName}, ${chosen.school}`} />
      <section className="card stack">
        <p>{`Your work experience is for ${describeWeek(chosen)}. Join only if this is your teacher.`}</p>
        <WhatTeacherSees {...chosen} />
        {replaces && (
          <p>{`Joining takes you out of ${replaces}. If that has a different teacher, they come off any work experience that is not confirmed yet.`}</p>
        )}
        {obstacle && <Callout tone="warning" title={obstacle} />}
        {signIn && <ButtonLink to={signIn}>Sign in to join</ButtonLink>}
        {!signIn && !obstacle && <ActionButton id="join">Join this class</ActionButton>}
      </section>
    </div>
  );
}
