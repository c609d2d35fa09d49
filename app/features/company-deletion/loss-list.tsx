import type { ReactNode } from "react";
import { plural } from "~/lib/text/text";
import type { Losses } from "./count-losses.server";

export function LossList({ losses }: { losses: Losses }): ReactNode {
  const { published, applications, openApplications, cvs, members } = losses;
  return (
    <div className="prose">
      <p>This cannot be undone. These will go:</p>
      <ul>
        <li>The company's page, logo and cover image</li>
        {published.length > 0 && <li>{published.join(" and ")}</li>}
        {applications > 0 && (
          <li>{`${plural(applications, "application")}, with ${plural(cvs, "CV")}`}</li>
        )}
        {members > 0 && (
          <li>{`Dashboard access for ${plural(members, "person", "people")}. Their accounts stay.`}</li>
        )}
      </ul>
      {openApplications > 0 && (
        <p>{`We will email the ${plural(openApplications, "applicant")} hired or still waiting to hear.`}</p>
      )}
    </div>
  );
}
