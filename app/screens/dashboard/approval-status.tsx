import type { ReactNode } from "react";
import { Callout } from "~/ui/content/callout";
import { ActionButton } from "~/ui/form/submit";
import { Link } from "~/ui/links/link";
import { Paragraphs } from "~/ui/content/paragraphs";
import type { Overview } from "./overview.server";

/** Says nothing once the company is approved. */
export function ApprovalStatus(props: Pick<Overview, "review" | "reviewNote">): ReactNode {
  if (props.review === "approved") return null;
  if (props.review === "pending") {
    return (
      <Callout tone="warning" title="Waiting for approval">
        <p>
          Children apply for jobs here, so we check each new company before its page and jobs are
          public. We will email you when that is done. You can get your profile, jobs and stories
          ready now.
        </p>
      </Callout>
    );
  }
  return (
    <Callout tone="danger" title="Your company has not been approved">
      <Paragraphs text={props.reviewNote} />
      <p>
        Nothing of yours is public. <Link to="/dashboard/profile">Put your profile right</Link>,
        then ask us to look again.
      </p>
      <ActionButton id="resubmit" variant="secondary" busy="Sending...">
        Ask for another review
      </ActionButton>
    </Callout>
  );
}
