import type { ReactNode } from "react";
import type { Href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import { Callout } from "~/ui/content/callout";
import { ButtonLink, Link } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";
import { obstacleMessages, type Obstacle } from "./obstacle";

const waysRound: Record<Obstacle, { to: Href; label: string }> = {
  owner: { to: "/dashboard/team", label: "Go to your team" },
  lead: { to: "/school/staff", label: "Go to your staff" },
  "last-admin": { to: "/admin/profiles", label: "Go to profiles" },
};

export function ObstacleCallout({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { to, label } = waysRound[obstacle];
  return (
    <Callout tone="warning">
      <p>
        {obstacleMessages[obstacle]} <Link to={to}>{label}</Link>.
      </p>
    </Callout>
  );
}

export function WhatGoesWithAccount({
  email,
  things,
}: {
  email: string;
  things: string[];
}): ReactNode {
  return (
    <div className="prose">
      <p>This deletes, straight away:</p>
      <ul>
        <li>
          the account for <strong>{email}</strong>, with its profile
        </li>
        {things.map((thing) => (
          <li key={thing}>{thing}</li>
        ))}
      </ul>
    </div>
  );
}

export function DownloadCard(): ReactNode {
  return (
    <section className="card stack">
      <div className="prose">
        <h2>Download your data</h2>
        <p>
          One zip file, with your profile, applications and messages, and every file that you have
          uploaded. On a shared computer, delete it when you have finished.
        </p>
      </div>
      <ButtonLink to="/account/data.zip">
        <Icon name="download" />
        Download my data
      </ButtonLink>
    </section>
  );
}

export function DeleteAccountCard({ obstacle }: { obstacle: Obstacle | null }): ReactNode {
  return (
    <section className="card stack">
      <div className="prose">
        <h2>Delete your account</h2>
        <p>
          We delete your profile, applications, messages and files. Companies can no longer see them
          here, but we cannot take back a copy that one has already downloaded. Anything that you
          published for a company stays on its page, without your name.
        </p>
        <p>
          If something that you or your company wrote has been reported, we keep a copy of it, with
          your name and email address, for {plural(retention.reportMonths, "month")} after the
          report is dealt with.
        </p>
      </div>
      {obstacle ? (
        <ObstacleCallout obstacle={obstacle} />
      ) : (
        <ButtonLink to="/account/data/delete" variant="danger">
          Delete my account
        </ButtonLink>
      )}
    </section>
  );
}
