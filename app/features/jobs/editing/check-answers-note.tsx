import type { ReactNode } from "react";
import { Callout } from "~/ui/content/callout";
import type { OwnJob } from "./own-job.server";

export function CheckAnswersNote({
  job,
}: {
  job: Pick<OwnJob, "answersUnchecked" | "sourceName">;
}): ReactNode {
  if (!job.answersUnchecked || job.sourceName) return null;
  return (
    <Callout tone="warning" title="Check who can do this job">
      <p>
        This form used to fill in the job type, age, experience and driving licence for you. Check
        that those four answers are right, and then save.
      </p>
    </Callout>
  );
}
