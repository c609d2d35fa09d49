import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { joinGroup } from "~/features/placements/change-school.server";
import { describeWeek } from "~/features/schools/groups/group-week";
import {
  findGroupToJoin,
  obstacleToJoiningSchool,
} from "~/features/schools/joining/join-school.server";
import { WhatSchoolSees } from "~/features/schools/joining/school-cards";
import { findOwnSchool } from "~/features/schools/own-school.server";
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

export const handle = page({ title: "Join your school", noindex: true, canonical: "/" });

const deadLink: ErrorPage = {
  title: "This link does not work",
  text: "It may have expired. Ask your teacher for a new one.",
};

export async function loader(args: LoaderFunctionArgs) {
  const chosen = orNotFound(await findGroupToJoin(args.params.token ?? "", new Date()), deadLink);
  const actor = await findActor(args);
  const current = actor && (await findOwnSchool(actor.id));
  return {
    school: chosen.school,
    teacherName: chosen.teacherName,
    week: orNotFound(chosen.week, deadLink),
    signIn: actor ? null : withQuery("/login", { returnTo: pathOf(args.request) }),
    obstacle: actor && obstacleToJoiningSchool(actor),
    replaces: current && current.schoolId !== chosen.schoolId ? current.school : null,
  };
}

export const action = formAction(requireActor, {
  schema: noFields,
  async run({ actor, params: { token = "" } }) {
    orNotFound(await findGroupToJoin(token, new Date()), deadLink);
    await joinGroup(actor, token, new Date());
    return done("/account/applications", "You have joined your school");
  },
});

export default function JoinGroup(): ReactNode {
  const { school, teacherName, week, signIn, obstacle, replaces } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader title={`Join ${week.name}`} intro={`${teacherName}, ${school}`} />
      <section className="card stack">
        <p>{`Your work experience is for ${describeWeek(week)}. Join only if this is your school.`}</p>
        <WhatSchoolSees school={school} />
        {replaces && (
          <p>{`Joining takes you out of ${replaces}, whose staff come off any work experience that is not confirmed yet.`}</p>
        )}
        {obstacle && <Callout tone="warning" title={obstacle} />}
        {signIn && <ButtonLink to={signIn}>Sign in to join</ButtonLink>}
        {!signIn && !obstacle && <ActionButton id="join">Agree and join</ActionButton>}
      </section>
    </div>
  );
}
