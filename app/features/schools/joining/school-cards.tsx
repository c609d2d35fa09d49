import type { ReactNode } from "react";
import { workExperience } from "~/features/jobs/job";
import { withQuery } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import { describeWeek } from "../groups/group-week";
import type { OwnSchool } from "../own-school.server";
import type { Offer } from "./join-school.server";

/** What a pupil is told before they join, and for as long as they stay. */
export function WhatSchoolSees({ school }: { school: string }): ReactNode {
  return (
    <>
      <p>
        The careers staff at {school} see your name, email address and age group, and your work
        experience: the company, the plans and your reference. They never see your applications for
        paid work.
      </p>
      <p>
        If the school has you in Years 7 to 11, your account counts as school age. You can leave at
        any time, which takes the school off any work experience that is not confirmed yet. It keeps
        its own record of you.
      </p>
    </>
  );
}

export function OwnSchoolCard({ joined }: { joined: Serialized<OwnSchool> | null }): ReactNode {
  if (!joined) return null;
  const { school, week, pupilId } = joined;
  return (
    <section className="card stack-small">
      <h2>{`Your school: ${school}`}</h2>
      {week && <p>{`${week.name} goes on work experience on ${describeWeek(week)}.`}</p>}
      {!pupilId && <p>A teacher still has to find you on the school's roll.</p>}
      <WhatSchoolSees school={school} />
      <div className="cluster">
        <ButtonLink to={withQuery("/careers", { type: workExperience })} variant="secondary" small>
          Find work experience
        </ButtonLink>
        <ActionButton id="leave" variant="quiet" small>
          Leave this school
        </ActionButton>
      </div>
    </section>
  );
}

/** Asks somebody whose address is on a roll. Until they agree, the school learns nothing. */
export function OfferCards({ offers }: { offers: Offer[] }): ReactNode {
  return offers.map(({ pupilId, school }) => (
    <section key={pupilId} className="card stack-small">
      <h2>{`Do you go to ${school}?`}</h2>
      <p>
        It has your address on its roll. Join it here, and it can help with your work experience.
      </p>
      <WhatSchoolSees school={school} />
      <ActionButton id={`join:${pupilId}`} action="/account/applications" values={{ pupilId }}>
        {`Agree and join ${school}`}
      </ActionButton>
    </section>
  ));
}
