import type { ReactNode } from "react";
import { workExperience } from "~/features/jobs/job";
import { withQuery } from "~/lib/href";
import { plural } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import { describeWeek } from "./class-week";
import type { TaughtClass } from "./classes.server";
import type { OwnClass } from "./join-class.server";

interface TaughtProps {
  taught: Serialized<TaughtClass>;
  children?: ReactNode;
}

export function TaughtClassCard({ taught, children }: TaughtProps): ReactNode {
  const { name, joined, unplaced } = taught;
  return (
    <section className="card stack-small">
      <h2>{name}</h2>
      <p className="quiet">{`${describeWeek(taught)}. ${joined === 0 ? "Nobody has joined yet" : `${plural(joined, "pupil")} joined`}.`}</p>
      {unplaced.length > 0 && (
        <p>
          <strong>No place yet:</strong> {unplaced.join(", ")}
        </p>
      )}
      {children}
    </section>
  );
}

/** What a pupil is told before they join, and for as long as they stay. */
export function WhatTeacherSees({ teacherName }: Pick<OwnClass, "teacherName">): ReactNode {
  return (
    <p>
      {teacherName} sees your name, and whether you have a place. We fill in their address when you
      ask for work experience. If you leave it in, they see the company, the plans and your
      reference, but not your letter, CV or other applications. You can leave the class at any time,
      which takes them off any work experience that is not confirmed yet.
    </p>
  );
}

export function OwnClassCard({ joined }: { joined: Serialized<OwnClass> | null }): ReactNode {
  if (!joined) return null;
  return (
    <section className="card stack-small">
      <h2>{`Your class: ${joined.name}, ${joined.school}`}</h2>
      <p>{`Your work experience is for ${describeWeek(joined)}.`}</p>
      <WhatTeacherSees {...joined} />
      <div className="cluster">
        <ButtonLink to={withQuery("/careers", { type: workExperience })} variant="secondary" small>
          Find work experience
        </ButtonLink>
        <ActionButton id="leave" variant="quiet" small>
          Leave this class
        </ActionButton>
      </div>
    </section>
  );
}
