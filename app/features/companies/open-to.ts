import type { AgeBand, EnquiryKind } from "~/generated/prisma/enums";

export type { EnquiryKind };

export const enquiryKinds = ["placement", "visit", "speculative"] as const satisfies EnquiryKind[];

export const openToLabels: Record<EnquiryKind, string> = {
  placement: "Work experience",
  visit: "Visits",
  speculative: "Speculative enquiries",
};

export interface Openness {
  openTo: EnquiryKind[];
  enquiryAgeBand: AgeBand;
}

/** Only work experience can be open to people of school age. */
export function youngestFor(kind: EnquiryKind, { enquiryAgeBand }: Openness): AgeBand {
  return enquiryAgeBand === "school" && kind !== "placement" ? "young" : enquiryAgeBand;
}
