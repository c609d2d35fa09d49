import type { ReactNode } from "react";
import { Callout } from "~/ui/content/callout";

/** Goes beside every choice that lets an employer invite people of school age. */
export function SchoolAgeGuidance(): ReactNode {
  return (
    <Callout tone="neutral" title="If you choose school age">
      <p>
        Children of school age may not be employed in manufacturing, though work experience that
        their school arranges is allowed. Check the council’s rules on child employment first.
      </p>
    </Callout>
  );
}
